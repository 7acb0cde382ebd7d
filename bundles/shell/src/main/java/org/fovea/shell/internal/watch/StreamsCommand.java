package org.fovea.shell.internal.watch;

import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Monitor;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.Text;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "streams",
        description = "Lists the declared streams with their newest events.")
public final class StreamsCommand extends ListCommand {
    @Argument(name = "text", description = "Only the nodes whose name contains this")
    @Completion(Completers.Nodes.class)
    private String containing = "";

    @Override
    protected Table table() {
        Table table = new Table("Node", "Measurement", "Time", "Value").whenEmpty("No streams.");
        for (Monitor.Stream stream : service(Monitor.class).streams(containing, 0, limit() + 1)) {
            table.row(stream.node(), stream.measurement(), Text.time(stream.time()), stream.value());
        }
        return table.limit(limit());
    }
}
