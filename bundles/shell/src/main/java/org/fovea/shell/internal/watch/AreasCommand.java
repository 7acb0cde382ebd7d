package org.fovea.shell.internal.watch;

import java.util.TreeMap;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.api.model.Area;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.Templates;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "areas",
        description = "Shows which nodes each live situation holds and watches next.")
public final class AreasCommand extends ListCommand {
    @Option(name = "--nodes", description = "Name all nodes; use it with --no-format")
    private boolean whole;

    @Argument(name = "template", description = "Only this template's")
    @Completion(Completers.OwnNames.class)
    private @Nullable String template;

    @Override
    protected Table table() {
        Operations operations = service(Operations.class);
        String own = template == null ? null : Templates.ownName(template, service(Deployments.class), operations);
        Table table = new Table("Template", "No.", "Iteration", "From", "To", "Locked", "Focus")
                .whenEmpty("No area is registered.");
        new TreeMap<>(operations.areas()).forEach((name, registrations) -> {
            if (own == null || own.equals(name)) {
                registrations.forEach(held -> table.row(
                        name,
                        held.situation(),
                        held.iteration(),
                        Text.time(held.frame().start()),
                        Text.time(held.frame().end()),
                        nodes(held.locked()),
                        nodes(held.focus())));
            }
        });
        return table.limit(limit());
    }

    private String nodes(Area area) {
        return whole ? String.join(", ", area) : Text.some(area);
    }
}
