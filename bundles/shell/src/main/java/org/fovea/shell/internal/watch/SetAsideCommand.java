package org.fovea.shell.internal.watch;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Intake;
import org.fovea.api.model.Times;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "set-aside",
        description = "Shows the newest events that were not taken, and why.")
public final class SetAsideCommand extends ListCommand {
    @Option(name = "--after", description = "Begin after this number, not at the newest")
    private @Nullable String after;

    @Override
    protected Table table() {
        Intake intake = service(Intake.class);
        Table table = new Table("No.", "Received", "Source", "Kind", "Place", "Reason", "Text")
                .whenEmpty("Nothing was set aside.");
        long start = after == null
                ? tail(number -> intake.setAside(number, 1))
                : Inputs.number("--after", after, 0, Times.LIMIT);
        for (Intake.SetAside entry : intake.setAside(start, limit())) {
            table.row(
                    entry.number(),
                    Text.time(entry.received().toEpochMilli()),
                    entry.source(),
                    entry.kind(),
                    entry.origin() + (entry.line() == 0 ? "" : ":" + entry.line()),
                    entry.reason(),
                    entry.text());
        }
        return table;
    }
}
