package org.fovea.flink.internal;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.flink.internal.protocol.DriverPlan;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.fovea.flink.internal.protocol.Folders;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A driver in a child JVM, with a temporary folder that whichever of the two outlives the other removes. */
final class DriverProcess {
    private static final Logger LOG = LoggerFactory.getLogger(DriverProcess.class);
    private static final String MAIN = "org.fovea.flink.driver.Main";
    private static final Duration END_WAIT = Duration.ofSeconds(40);
    private static final Duration LAST_WORDS_WAIT = Duration.ofSeconds(2);

    private final Process process;
    private final Thread logger;
    private final Driver driver;
    private volatile String lastLine = "";

    private DriverProcess(Process process, DriverPlan plan, Path folder) {
        this.process = process;
        this.logger = Threads.start("fovea-flink-log", () -> log(folder));
        this.driver = new Driver(plan, process.getOutputStream(), process.getInputStream(), this::epitaph);
    }

    static DriverProcess start(Configuration configuration, AddOn addOn, JobBundles bundles) throws IOException {
        Path folder = Files.createTempDirectory("fovea-flink").toAbsolutePath();
        try {
            List<Path> jars = new ArrayList<>(JobJars.write(bundles, folder));
            jars.addAll(addOn.job());
            DriverPlan plan = new DriverPlan(configuration.values(), configuration.base(), jars);
            // Ours come first, as in a cluster's loader for a job: Jena needs newer Apache Commons than Flink has.
            String classPath = Stream.concat(jars.stream(), addOn.runtime().stream())
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
            return new DriverProcess(
                    new ProcessBuilder(command(plan.parsed(), classPath, folder)).start(), plan, folder);
        } catch (IOException | RuntimeException e) {
            Folders.delete(folder);
            throw e;
        }
    }

    private static List<String> command(FlinkSettings settings, String classPath, Path folder) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Standard output is the pipe.
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-UsePerfData",
                // A hot rule's exception keeps its message, as in Fovea's own process.
                "-XX:-OmitStackTraceInFastThrow",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Djava.io.tmpdir=" + folder));
        if (settings.rest() != null) {
            // It only passes bytes on.
            command.add("-XX:TieredStopAtLevel=1");
        }
        command.addAll(settings.javaOptions());
        command.addAll(List.of("-cp", classPath, MAIN, folder.toString()));
        return command;
    }

    Driver driver() {
        return driver;
    }

    boolean hasEnded() {
        return !logger.isAlive();
    }

    /** Call it once the driver has been told to stop. */
    void awaitEnd() {
        if (!endsWithin(END_WAIT)) {
            process.destroyForcibly();
        }
    }

    private boolean endsWithin(Duration time) {
        try {
            logger.join(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return hasEnded();
    }

    private void log(Path folder) {
        try (BufferedReader lines = process.errorReader()) {
            lines.lines().filter(line -> !line.isBlank()).forEach(this::log);
            process.waitFor();
        } catch (IOException | UncheckedIOException | InterruptedException e) {
            process.destroyForcibly();
        }
        Folders.delete(folder);
    }

    private void log(String line) {
        // What Java says when it cannot start is followed by two lines that say no more than that.
        if (!line.startsWith("\t") && !line.matches("Error: (Could not create the Java|A fatal exception).*")) {
            lastLine = line;
        }
        LOG.info("{}", line);
        if (Boolean.getBoolean("fovea.debug")) {
            System.err.println("flink: " + line);
        }
    }

    private String epitaph() {
        if (!endsWithin(LAST_WORDS_WAIT)) {
            process.destroyForcibly();
        }
        return "its process ended with status " + process.onExit().join().exitValue()
                + (lastLine.isEmpty() ? "" : ", and last said: " + lastLine);
    }
}
