package org.fovea.host.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** What {@code bin/fovea} starts for {@code serve}, {@code cluster} and {@code shell}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        int status = new CommandLine(CommandSpec.create().name("fovea"))
                .addSubcommand(new ServeCommand())
                .addSubcommand(new ClusterCommand())
                .addSubcommand(new CommandLine(new ShellCommand()).setStopAtPositional(true))
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, words) -> refuse(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                .execute(arguments);
        System.exit(status);
    }

    private static int refuse(ParameterException mistake) {
        String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
        System.err.println(command + ": " + mistake.getMessage());
        System.err.println("See '" + command + " --help'.");
        return Refusal.BAD_INPUT;
    }

    static int report(Exception failure) {
        System.err.println("fovea: " + describe(failure));
        if (Boolean.getBoolean("fovea.debug")) {
            failure.printStackTrace(System.err);
        }
        return failure instanceof Refusal refusal ? refusal.status() : Refusal.FAILED;
    }

    private static String describe(Exception failure) {
        if (failure instanceof AccessDeniedException) {
            return failure.getMessage() + ": permission denied";
        }
        boolean worded = failure instanceof Refusal || failure.getClass() == IOException.class;
        return worded ? String.valueOf(failure.getMessage()) : failure.toString();
    }
}
