package org.fovea.simulator.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.source.InputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every simulation takes, and the writing of its folder. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CommonOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write to.")
    private Path out;

    @Option(names = "--seed", paramLabel = "N", defaultValue = "1", description = "The same seed gives the same files.")
    private long seed;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    long seed() {
        return seed;
    }

    /** For a simulation with files of its own. A folder that has them all is taken for that of an earlier one. */
    int write(String summary, Map<String, String> contents) {
        requireFolder();
        List<String> names = contents.keySet().stream().sorted().toList();
        List<Path> present =
                names.stream().map(out::resolve).filter(Files::exists).toList();
        if (!present.isEmpty() && present.size() < names.size()) {
            throw Check.refusal("--out", "would overwrite " + present.get(0) + ", which no simulation wrote");
        }
        try {
            Files.createDirectories(out);
            for (String name : names) {
                Files.writeString(out.resolve(name), contents.get(name));
            }
        } catch (IOException e) {
            throw InputException.unwritable(out, e);
        }
        spec.commandLine().getOut().println(summary);
        spec.commandLine().getOut().println("Wrote " + String.join(", ", names) + " to " + out);
        return 0;
    }

    private void requireFolder() {
        if (Files.exists(out) && !Files.isDirectory(out)) {
            throw Check.refusal("--out", out + " is a file, not a folder");
        }
    }

    int write(Simulation simulation) {
        requireFolder();
        Map<String, String> tables = new TreeMap<>(simulation.tables());
        List<String> names = new ArrayList<>(List.of("knowledge.ttl", simulation.eventsFile()));
        names.addAll(tables.keySet());
        if (Files.notExists(out.resolve("truth.jsonl"))) {
            for (String name : names) {
                if (Files.exists(out.resolve(name))) {
                    throw Check.refusal(
                            "--out", "would overwrite " + out.resolve(name) + ", which no simulation wrote");
                }
            }
        }
        try {
            Files.createDirectories(out);
            try (Writer truth = Files.newBufferedWriter(out.resolve("truth.jsonl"));
                    Writer knowledge = Files.newBufferedWriter(out.resolve("knowledge.ttl"));
                    Writer events = Files.newBufferedWriter(out.resolve(simulation.eventsFile()))) {
                simulation.writeKnowledge(knowledge);
                simulation.play(events, new Truth(truth));
            }
            for (Map.Entry<String, String> table : tables.entrySet()) {
                Files.writeString(out.resolve(table.getKey()), table.getValue());
            }
        } catch (IOException e) {
            throw InputException.unwritable(out, e);
        }
        PrintWriter console = spec.commandLine().getOut();
        console.println(simulation.summary());
        console.println("Wrote " + String.join(", ", names) + " and truth.jsonl to " + out);
        return 0;
    }
}
