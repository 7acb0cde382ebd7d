package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fovea.launcher.LaunchException;
import org.fovea.launcher.Launcher;

/** Executes commands of the built distribution within this JVM. */
final class Fovea {
    static final Path ROOT = Path.of(System.getProperty("fovea.root"));
    static final Path HOME = Path.of(System.getProperty("fovea.distribution"));

    private static Launcher launcher;

    private Fovea() {}

    /** Gives all that the command printed, and fails the test unless it ends with this status. */
    static synchronized String fovea(int status, Object... arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        try {
            if (launcher == null) {
                launcher = Launcher.start(HOME);
                Runtime.getRuntime().addShutdownHook(new Thread(launcher::close));
            }
            int actual =
                    launcher.execute(Stream.of(arguments).map(String::valueOf).toList(), out, out);
            assertThat(actual).as(printed.toString()).isEqualTo(status);
            return printed.toString();
        } catch (LaunchException e) {
            throw new AssertionError(e);
        }
    }
}
