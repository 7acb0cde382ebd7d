package org.fovea.shell.internal.deploy;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Deployments;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.TableCommand;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "knowledge", description = "Lists the parts of the knowledge.")
public final class KnowledgeCommand extends TableCommand {
    @Override
    protected Table table() {
        Table table = new Table("Name", "Version", "Bytes").whenEmpty("No knowledge is deployed.");
        service(Deployments.class)
                .knowledgeParts()
                .forEach(part -> table.row(part.name(), part.version(), part.bytes()));
        return table;
    }
}
