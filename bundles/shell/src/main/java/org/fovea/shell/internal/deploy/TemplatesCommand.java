package org.fovea.shell.internal.deploy;

import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Deployments;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.TableCommand;
import org.fovea.shell.internal.support.Text;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "templates", description = "Lists the templates, and why one does not run.")
public final class TemplatesCommand extends TableCommand {
    @Override
    protected Table table() {
        Table table = new Table(
                        "Name", "Template", "Status", "Version", "Running", "Since", "Live", "Parameters", "Reason")
                .whenEmpty("No template is deployed.");
        for (Deployments.Template template : service(Deployments.class).templates()) {
            table.row(
                    template.name(),
                    template.template(),
                    template.status(),
                    template.version(),
                    template.running(),
                    Text.time(template.since()),
                    template.situations(),
                    new TreeMap<>(template.parameters())
                            .entrySet().stream().map(Object::toString).collect(Collectors.joining(" ")),
                    template.reason());
        }
        return table;
    }
}
