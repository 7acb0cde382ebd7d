package org.fovea.shell.internal.deploy;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Programs;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.TableCommand;
import org.fovea.shell.internal.support.Text;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "programs", description = "Lists the programs, and why one does not run.")
public final class ProgramsCommand extends TableCommand {
    @Override
    protected Table table() {
        Table table = new Table("Name", "Kind", "Status", "Version", "Running", "Since", "Reason")
                .whenEmpty("No program is deployed.");
        for (Programs.Deployed program : service(Programs.class).list()) {
            table.row(
                    program.name(),
                    program.kind(),
                    program.status(),
                    program.version(),
                    program.running(),
                    Text.time(program.since()),
                    program.reason());
        }
        return table;
    }
}
