package org.fovea.shell.internal.act;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Operations;
import org.fovea.api.processing.Mute;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.Text;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "mutes", description = "Lists the muted nodes.")
public final class MutesCommand extends ListCommand {
    @Override
    protected Table table() {
        Table table = new Table("Node", "Until", "Note").whenEmpty("No node is muted.");
        for (Mute mute : service(Operations.class).mutes()) {
            table.row(mute.node(), mute.until() == Mute.FOREVER ? "unmuted" : Text.time(mute.until()), mute.reason());
        }
        return table.limit(limit());
    }
}
