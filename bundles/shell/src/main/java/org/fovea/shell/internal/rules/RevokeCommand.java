package org.fovea.shell.internal.rules;

import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.RuleDesk;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.shell.internal.support.FoveaCommand;
import org.jspecify.annotations.Nullable;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "revoke", description = "Takes back a role in rule management.")
public final class RevokeCommand extends FoveaCommand {
    @Argument(name = "account", required = true, description = "Its rules stay, and keep running")
    private String account = "";

    @Argument(index = 1, name = "application", required = true, description = "The name that it is deployed under")
    private String application = "";

    @Argument(index = 2, name = "space", description = "Without it, all roles in the application")
    private @Nullable String space;

    @Override
    protected void run() {
        if (!service(RuleDesk.class).revoke(account, application, space, who())) {
            throw new InputException(
                    SourcePosition.of(account), "no-grant", "it has no role there; fovea:rights lists them");
        }
        say("Revoked.");
    }
}
