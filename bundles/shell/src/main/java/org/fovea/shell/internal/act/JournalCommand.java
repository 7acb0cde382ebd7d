package org.fovea.shell.internal.act;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Operations;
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
        name = "journal",
        description = "Shows the newest deployments, actions and verdicts.")
public final class JournalCommand extends ListCommand {
    @Option(name = "--after", description = "Begin after this number, not at the newest")
    private @Nullable String after;

    @Override
    protected Table table() {
        Operations operations = service(Operations.class);
        Table table = new Table("No.", "At", "Event time", "Who", "What", "Subject", "Detail").whenEmpty("No entries.");
        long start = after == null
                ? tail(number -> operations.actions(number, 1))
                : Inputs.number("--after", after, 0, Times.LIMIT);
        for (Operations.Action action : operations.actions(start, limit())) {
            table.row(
                    action.number(),
                    Text.time(action.at().toEpochMilli()),
                    Text.time(action.eventTime()),
                    action.who(),
                    action.kind(),
                    action.subject(),
                    action.detail());
        }
        return table;
    }
}
