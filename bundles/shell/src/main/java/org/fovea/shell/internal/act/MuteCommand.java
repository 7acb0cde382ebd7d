package org.fovea.shell.internal.act;

import java.time.Duration;
import java.util.List;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Operations;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "mute",
        description = "Keeps the indications of nodes from starting situations.")
public final class MuteCommand extends FoveaCommand {
    @Option(name = "--for", description = "How long, in event time, such as 2h; by default until they are unmuted")
    private @Nullable String duration;

    @Option(name = "--note", aliases = "-m", description = "A note for the journal")
    private String note = "";

    @Argument(name = "nodes", required = true, multiValued = true, description = "Named as in events")
    @Completion(Completers.Nodes.class)
    private List<String> nodes = List.of();

    @Override
    protected void run() {
        Duration span = duration == null ? null : Inputs.duration("--for", duration);
        service(Operations.class).mute(Inputs.arguments(nodes), span, note, who());
        say("Muted " + Text.some(nodes) + ".");
    }
}
