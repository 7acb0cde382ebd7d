package org.fovea.shell.internal.deploy;

import java.util.List;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Deployments;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Templates;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "remove",
        description = "Removes a template. Its situations run to their end.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class RemoveCommand extends FoveaCommand {
    @Option(name = "--close", description = "Close its situations now")
    private boolean close;

    @Argument(name = "name", required = true, description = "The name it was deployed under")
    @Completion(Completers.Deployed.class)
    private String name;

    @Override
    protected void run() {
        Deployments deployments = service(Deployments.class);
        List<String> names = Templates.names(deployments);
        if (!names.contains(name) || !deployments.removeTemplate(name, close, who())) {
            throw Inputs.unknown("template", name, names);
        }
        say("Removed " + name + ".");
    }
}
