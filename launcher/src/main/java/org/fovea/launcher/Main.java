package org.fovea.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** What {@code bin/fovea} starts. The system property {@code fovea.home} names the distribution's folder. */
public final class Main {
    private static final int FAILED = 1;

    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        int status = FAILED;
        try {
            Launcher launcher = new Launcher(Path.of(System.getProperty("fovea.home", ".")));
            Runtime.getRuntime().addShutdownHook(new Thread("fovea-shutdown") {
                @Override
                public void run() {
                    // After a signal the command is still running, and would report its services going away.
                    err.close();
                    launcher.close();
                }
            });
            ClassArchive classes = new ClassArchive();
            launcher.start(classes);
            status = launcher.execute(List.of(arguments), out, err);
            if (status == 0) {
                classes.saveIfAskedFor();
            }
        } catch (LaunchException | RuntimeException | Error e) {
            err.println("fovea: " + (e instanceof LaunchException ? e.getMessage() : e));
            if (Launcher.debugging()) {
                e.printStackTrace(err);
            }
        }
        System.exit(status);
    }
}
