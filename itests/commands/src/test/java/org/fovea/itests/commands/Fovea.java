package org.fovea.itests.commands;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fovea.launcher.LaunchException;
import org.fovea.launcher.Launcher;

/** Executes commands of the built distribution, in one Felix that all tests of this JVM share. */
final class Fovea {
    /** The checkout. */
    static final Path ROOT = Path.of(System.getProperty("fovea.root"));

    /** The unpacked distribution. */
    static final Path HOME = Path.of(System.getProperty("fovea.distribution"));

    private static final Launcher LAUNCHER = start();

    private Fovea() {}

    /** What a command left behind: its exit status, standard output and standard error. */
    record Outcome(int status, String out, String err) {
        /** Fails the test, showing the output, unless the command ended with this status. */
        Outcome expect(int expected) {
            if (status != expected) {
                throw new AssertionError("expected status " + expected + " but got " + status + "\n" + out + err);
            }
            return this;
        }
    }

    /** Each argument is taken as its text, so paths and numbers will do. A list stands for its elements. */
    static Outcome fovea(Object... arguments) {
        return execute(LAUNCHER, arguments);
    }

    static Outcome execute(Launcher launcher, Object... arguments) {
        List<String> words = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument instanceof List<?> several) {
                several.forEach(each -> words.add(each.toString()));
            } else {
                words.add(argument.toString());
            }
        }
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        try {
            int status = launcher.execute(words, new PrintWriter(out), new PrintWriter(err));
            return new Outcome(status, out.toString(), err.toString());
        } catch (LaunchException e) {
            throw new AssertionError(e);
        }
    }

    private static Launcher start() {
        try {
            Launcher launcher = Launcher.start(HOME);
            Runtime.getRuntime().addShutdownHook(new Thread(launcher::close));
            return launcher;
        } catch (LaunchException e) {
            throw new AssertionError(e);
        }
    }
}
