package org.fovea.shell.internal.watch;

import java.util.Objects;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.Templates;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "situations", description = "Lists the live situations, newest first.")
public final class SituationsCommand extends ListCommand {
    @Option(name = "--all", aliases = "-a", description = "Also those that have ended")
    private boolean all;

    @Argument(name = "template", description = "Only this template's")
    @Completion(Completers.OwnNames.class)
    private @Nullable String template;

    @Override
    protected Table table() {
        Operations operations = service(Operations.class);
        String own = template == null ? null : Templates.ownName(template, service(Deployments.class), operations);
        Table table = new Table(
                        "Template",
                        "No.",
                        "State",
                        "Started",
                        "Iteration",
                        "Frame end",
                        "Results",
                        "Acknowledged",
                        "Indicated")
                .whenEmpty(all ? "No situations." : "No situation is live; --all shows those that have ended.");
        for (Operations.Situation situation : operations.situations(own, !all, 0, limit() + 1)) {
            table.row(
                    situation.template(),
                    situation.number(),
                    Objects.<Object>requireNonNullElse(situation.ending(), "live"),
                    Text.time(situation.started()),
                    situation.iteration(),
                    Text.time(situation.frame().end()),
                    situation.results(),
                    situation.acknowledgedBy(),
                    Text.some(situation.nodes()));
        }
        return table.limit(limit());
    }
}
