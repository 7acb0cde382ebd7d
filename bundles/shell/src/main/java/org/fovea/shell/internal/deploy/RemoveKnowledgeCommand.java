package org.fovea.shell.internal.deploy;

import java.util.List;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Deployments;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "remove-knowledge", description = "Removes a part of the knowledge.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class RemoveKnowledgeCommand extends FoveaCommand {
    @Argument(name = "name", required = true, description = "The name it was deployed under")
    @Completion(Completers.Parts.class)
    private String name;

    @Override
    protected void run() {
        Deployments deployments = service(Deployments.class);
        List<String> names = deployments.knowledgeParts().stream()
                .map(Deployments.Part::name)
                .toList();
        if (!names.contains(name) || !deployments.removeKnowledge(name, who())) {
            throw Inputs.unknown("part of the knowledge", name, names);
        }
        say("Removed " + name + ".");
    }
}
