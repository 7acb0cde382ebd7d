package org.fovea.shell.internal.rules;

import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.RuleDesk;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.ListCommand;
import org.fovea.shell.internal.support.Table;
import org.jspecify.annotations.Nullable;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "rules", description = "Lists the sense-and-respond rules.")
public final class RulesCommand extends ListCommand {
    @Argument(name = "application", description = "Only those of this application")
    private @Nullable String application;

    @Override
    protected Table table() {
        Table table = new Table("Application", "Space", "Id", "Name", "Owner", "State", "Version", "Firings", "Rule")
                .whenEmpty("There is no rule.");
        for (RuleDesk.Summary rule : service(RuleDesk.class).rules()) {
            if (application == null || application.equals(rule.application())) {
                table.row(
                        rule.application(),
                        rule.space(),
                        rule.id(),
                        rule.name(),
                        rule.owner(),
                        rule.problem() == null ? rule.state() : "stopped: " + rule.problem(),
                        rule.version(),
                        rule.firings(),
                        rule.sentence());
            }
        }
        return table.limit(limit());
    }
}
