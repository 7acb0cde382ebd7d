package org.fovea.shell.internal.rules;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.RuleDesk;
import org.fovea.api.live.RuleDesk.Grant;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Table;
import org.fovea.shell.internal.support.TableCommand;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "rights", description = "Lists the roles in rule management.")
public final class RightsCommand extends TableCommand {
    @Override
    protected Table table() {
        Table table = new Table("Account", "Role", "Application", "Space", "Settings")
                .whenEmpty("Only administrators have rights.");
        service(RuleDesk.class)
                .grants()
                .forEach((account, grants) -> grants.forEach(grant ->
                        table.row(account, grant.role(), grant.application(), grant.space(), settings(grant))));
        return table;
    }

    private static String settings(Grant grant) {
        if (grant.role() != RuleDesk.Role.OPERATOR) {
            return "";
        }
        return "others' rules " + GrantCommand.word(grant.ruleAccess())
                + (grant.preparedOnly() ? ", prepared bindings only" : "")
                + (grant.editableTemplates() ? ", editable templates" : "");
    }
}
