package org.fovea.shell.internal.deploy;

import java.util.List;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.support.completers.FileCompleter;
import org.fovea.api.live.Deployments;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "deploy",
        description = "Deploys a template, or replaces the one of its name.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class DeployCommand extends FoveaCommand {
    @Option(name = "--name", description = "The name to deploy it under, if not the file's")
    @Completion(Completers.Deployed.class)
    private @Nullable String name;

    @Option(name = "--set", multiValued = true, description = "NAME=VALUE for a parameter")
    private List<String> parameters = List.of();

    @Argument(name = "file", required = true, description = "An SPTL file")
    @Completion(FileCompleter.class)
    private String file;

    @Override
    protected void run() {
        Deployments.Template template = service(Deployments.class)
                .putTemplate(Inputs.document(path(file), name), Inputs.assignments(parameters), who());
        template.warnings().forEach(warning -> say(warning.render()));
        say(template.name() + " is " + Text.word(template.status())
                + (template.reason() == null ? "." : ": " + template.reason()));
    }
}
