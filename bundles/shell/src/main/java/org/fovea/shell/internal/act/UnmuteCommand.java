package org.fovea.shell.internal.act;

import java.util.List;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Operations;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "unmute", description = "Lets the indications of nodes count again.")
public final class UnmuteCommand extends FoveaCommand {
    @Argument(name = "nodes", required = true, multiValued = true, description = "Named as in events")
    @Completion(Completers.Muted.class)
    private List<String> nodes = List.of();

    @Override
    protected void run() {
        service(Operations.class).unmute(Inputs.arguments(nodes), who());
        say("Unmuted " + Text.some(nodes) + ".");
    }
}
