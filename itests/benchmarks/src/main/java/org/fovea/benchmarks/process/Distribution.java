package org.fovea.benchmarks.process;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.benchmarks.measure.Processes;

/** Calls bin/fovea. Inputs and outputs go to a scratch folder, which closing removes. */
public final class Distribution implements AutoCloseable {
    private final Path home = Path.of(System.getProperty("fovea.distribution"));
    private final Path scratch;

    // Several rows need the same inputs and runs, which are made once.
    private final Map<List<Object>, Input> simulated = new HashMap<>();
    private final Map<List<Object>, Run> repetitions = new HashMap<>();

    public Distribution() throws IOException {
        scratch = Files.createTempDirectory("fovea-benchmarks");
    }

    /** Simulates clouds over a field, with further options of {@code fovea simulate clouds}. */
    public Input clouds(int columns, int rows, String duration, String... options) throws IOException {
        List<Object> key = List.of(columns, rows, duration, List.of(options));
        Input input = simulated.get(key);
        if (input == null) {
            input = simulate(columns, rows, duration, options);
            simulated.put(key, input);
        }
        return input;
    }

    private Input simulate(int columns, int rows, String duration, String... options) throws IOException {
        Path folder = folder();
        List<Object> command = new ArrayList<>(List.of("simulate", "clouds", "--out", folder));
        command.addAll(List.of("--columns", columns, "--rows", rows, "--duration", duration));
        command.addAll(List.of(options));
        fovea("", command);
        // Otherwise the system would write the file out during the first measurements.
        try (FileChannel events = FileChannel.open(folder.resolve("events.csv"), StandardOpenOption.WRITE)) {
            events.force(false);
        }
        return new Input(
                home.resolve("templates/cloud-tracking.sptl"),
                folder.resolve("knowledge.ttl"),
                folder.resolve("events.csv"));
    }

    /** The folder that {@code fovea simulate} fills. */
    public Path simulate(String what, Object... options) throws IOException {
        Path folder = folder();
        fovea(
                "",
                Stream.concat(Stream.of("simulate", what, "--out", folder), Stream.of(options))
                        .toList());
        return folder;
    }

    /** What {@code fovea init} writes. */
    public Input tiny() throws IOException {
        Path folder = folder();
        fovea("", List.of("init", folder));
        return new Input(folder.resolve("frost.sptl"), folder.resolve("nodes.csv"), folder.resolve("events.csv"));
    }

    /** The run of this number, counted from 0, among those with the same input and options. */
    public Run repetition(int number, Input input, String... options) throws IOException {
        List<Object> key = List.of(number, input, List.of(options));
        Run run = repetitions.get(key);
        if (run == null) {
            run = run(input, "", options);
            repetitions.put(key, run);
        }
        return run;
    }

    public Run run(Input input, String javaOptions, String... options) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("--template", input.template()));
        arguments.addAll(List.of("--knowledge", input.knowledge(), "--events", input.events()));
        arguments.addAll(List.of(options));
        return run(arguments, javaOptions);
    }

    /** With all arguments of {@code fovea run} but {@code --out}. */
    public Run run(List<Object> arguments, String javaOptions) throws IOException {
        Path out = folder();
        List<Object> command = new ArrayList<>(List.of("run", "--out", out));
        command.addAll(arguments);
        long start = System.nanoTime();
        String printed = fovea(javaOptions, command);
        return Run.read(out, printed, (double) (System.nanoTime() - start) / 1e9);
    }

    /** A server on a home of its own. */
    public Karaf karaf() throws IOException {
        return new Karaf(home, folder());
    }

    public Cluster cluster() throws IOException {
        return new Cluster(home, folder());
    }

    private String fovea(String javaOptions, List<Object> arguments) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(home.resolve("bin/fovea")), arguments.stream())
                        .map(Object::toString)
                        .toList());
        builder.environment().put("FOVEA_JAVA_OPTS", javaOptions);
        return Processes.run(builder);
    }

    private Path folder() throws IOException {
        return Files.createTempDirectory(scratch, "");
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
