package org.fovea.shell.internal.deploy;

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
        name = "deploy-knowledge",
        description = "Adds or replaces a part of the knowledge.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class DeployKnowledgeCommand extends FoveaCommand {
    @Option(
            name = "--name",
            description = "The name to deploy it under, if not the file's; its extension gives the format")
    @Completion(Completers.Parts.class)
    private @Nullable String name;

    @Argument(name = "file", required = true, description = "RDF, or a table of nodes or links")
    @Completion(FileCompleter.class)
    private String file;

    @Override
    protected void run() {
        Deployments deployments = service(Deployments.class);
        Deployments.Part part = deployments.putKnowledge(Inputs.document(path(file), name), who());
        say("Deployed " + part.name() + ". The knowledge declares "
                + Text.count(deployments.knowledge().streams().size(), "stream") + ".");
    }
}
