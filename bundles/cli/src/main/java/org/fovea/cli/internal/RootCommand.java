package org.fovea.cli.internal;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.source.Spelling;
import org.fovea.cli.internal.Subcommands.UnavailableException;
import org.fovea.cli.internal.run.Secrets;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Executes one command line. Only the subcommand that it names is created, so no other's services start. */
final class RootCommand {
    private final Subcommands subcommands;
    private final String version;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Failures failures;

    RootCommand(Subcommands subcommands, String version, PrintWriter out, PrintWriter err, Failures failures) {
        this.subcommands = subcommands;
        this.version = version;
        this.out = out;
        this.err = err;
        this.failures = failures;
    }

    int execute(String... arguments) {
        try {
            return dispatch(arguments);
        } catch (UnavailableException | RuntimeException | Error e) {
            return failures.report(e);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private int dispatch(String... arguments) throws UnavailableException {
        if (arguments.length == 0) {
            listCommands(err);
            return Failures.BAD_INPUT;
        }
        String first = arguments[0];
        if (List.of("help", "-h", "--help").contains(first)) {
            if (arguments.length > 1 && !arguments[1].startsWith("-")) {
                return dispatch(arguments[1], "--help");
            }
            listCommands(out);
            return 0;
        }
        if (List.of("-V", "--version").contains(first)) {
            out.println("fovea " + version);
            return 0;
        }
        if (!subcommands.names().contains(first)) {
            return refuseUnknown(first);
        }
        return configure(root().addSubcommand(first, subcommand(first))).execute(arguments);
    }

    private void listCommands(PrintWriter writer) {
        CommandLine root = root();
        for (String name : subcommands.names()) {
            try {
                root.addSubcommand(name, subcommand(name));
            } catch (UnavailableException e) {
                err.println("fovea: " + e.getMessage());
            }
        }
        root.usage(writer, Help.Ansi.OFF);
    }

    private int refuseUnknown(String word) {
        List<String> known = Stream.concat(subcommands.names().stream(), Stream.of("--help", "--version"))
                .toList();
        String suggestion = Spelling.didYouMean(word, known);
        err.println("fovea: unknown " + (word.startsWith("-") ? "option" : "command") + " '" + word + "'"
                + (suggestion == null ? "" : "; " + suggestion));
        err.println("The commands are: " + String.join(", ", subcommands.names()) + ". See 'fovea --help'.");
        return Failures.BAD_INPUT;
    }

    private static CommandLine root() {
        CommandSpec spec = CommandSpec.create().name("fovea").addOption(helpOption("-h", "--help"));
        spec.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        spec.usageMessage()
                .customSynopsis("fovea COMMAND [ARGUMENTS]")
                .description("Finds situations in event streams and follows them.", "")
                .commandListHeading("%nCommands:%n")
                .footer(
                        "",
                        "'fovea COMMAND --help' describes a command.",
                        "Exit status: 0 done, 2 bad usage or input, 1 anything else.");
        return new CommandLine(spec);
    }

    private CommandLine subcommand(String name) throws UnavailableException {
        CommandLine command = new CommandLine(subcommands.create(name));
        CommandSpec spec = command.getCommandSpec().name(name);
        if (spec.findOption("--help") == null) {
            spec.addOption(spec.findOption('h') == null ? helpOption("-h", "--help") : helpOption("--help"));
        }
        return command;
    }

    private static OptionSpec helpOption(String... names) {
        return OptionSpec.builder(names)
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }

    /** Picocli passes settings only to the subcommands that it already has. */
    private CommandLine configure(CommandLine root) {
        return root.setOut(out)
                .setErr(err)
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, arguments) -> refuse(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> failures.report(failure));
    }

    private int refuse(ParameterException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String suggestion = null;
        if (mistake instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            String option = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
            suggestion = Spelling.didYouMean(option, command.optionsMap().keySet());
        }
        err.println(command.qualifiedName() + ": " + Secrets.hide(String.valueOf(mistake.getMessage()))
                + (suggestion == null ? "" : "; " + suggestion));
        err.println("See '" + command.qualifiedName() + " --help'.");
        return Failures.BAD_INPUT;
    }
}
