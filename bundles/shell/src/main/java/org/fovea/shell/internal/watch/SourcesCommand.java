package org.fovea.shell.internal.watch;

import java.util.Comparator;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Monitor;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.Text;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "sources", description = "Lists the feeds, the one furthest behind first.")
public final class SourcesCommand extends ListCommand {
    @Override
    protected Table table() {
        Table table = new Table("Source", "Newest event", "Silent for", "State").whenEmpty("No source is sending.");
        service(Monitor.class).statistics().sources().stream()
                .sorted(Comparator.comparingLong(Monitor.SourceStatus::newest))
                .forEach(source -> table.row(
                        source.source(),
                        Text.time(source.newest()),
                        Text.duration(source.silent()),
                        source.idle() ? "idle" : "waited for"));
        return table.limit(limit());
    }
}
