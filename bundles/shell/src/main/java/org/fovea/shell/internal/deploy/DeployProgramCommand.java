package org.fovea.shell.internal.deploy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.support.completers.FileCompleter;
import org.apache.karaf.shell.support.completers.StringsCompleter;
import org.fovea.api.live.Programs;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "deploy-program",
        description = "Deploys a program, or replaces the one of its name.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class DeployProgramCommand extends FoveaCommand {
    @Option(name = "--name", description = "The name to deploy it under, if not the file's")
    @Completion(Completers.DeployedPrograms.class)
    private @Nullable String name;

    @Option(name = "--set", multiValued = true, description = "NAME=VALUE for a parameter")
    private List<String> parameters = List.of();

    @Argument(name = "kind", required = true, description = "application, eml or pipeline")
    @Completion(
            value = StringsCompleter.class,
            values = {"application", "eml", "pipeline"})
    private String word;

    @Argument(index = 1, name = "file", required = true, description = "Its file")
    @Completion(FileCompleter.class)
    private String file;

    @Override
    protected void run() {
        List<String> words =
                Stream.of(ProgramKind.values()).map(ProgramKind::word).toList();
        if (!words.contains(word)) {
            throw Inputs.unknown("kind of program", word, words);
        }
        ProgramSource source = new ProgramSource(
                ProgramKind.valueOf(word.toUpperCase(Locale.ROOT)),
                Inputs.document(path(file), name),
                Inputs.assignments(parameters));
        Programs.Deployed program = service(Programs.class).put(source, who());
        program.warnings().forEach(warning -> say(warning.render()));
        say(program.name() + " is " + Text.word(program.status())
                + (program.reason() == null ? "." : ": " + program.reason()));
    }
}
