package org.fovea.shell.internal.rules;

import java.util.List;
import java.util.Locale;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.RuleDesk;
import org.fovea.api.live.RuleDesk.Role;
import org.fovea.api.live.RuleDesk.RuleAccess;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.shell.internal.support.FoveaCommand;
import org.jspecify.annotations.Nullable;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "grant", description = "Gives an account a role in rule management.")
public final class GrantCommand extends FoveaCommand {
    @Argument(name = "account", required = true, description = "One that can log in")
    private String account = "";

    @Argument(index = 1, name = "role", required = true, description = "operator, manager or developer")
    private String role = "";

    @Argument(index = 2, name = "application", required = true, description = "The name that it is deployed under")
    private String application = "";

    @Argument(index = 3, name = "space", description = "For an operator or manager")
    private @Nullable String space;

    @Option(name = "--others", description = "An operator's access to others' rules: full, read-only or hidden")
    private String others = "read-only";

    @Option(name = "--prepared-only", description = "An operator may use only prepared bindings")
    private boolean preparedOnly;

    @Option(name = "--editable-templates", description = "An operator may break a rule's template")
    private boolean editableTemplates;

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    protected void run() {
        RuleDesk.Grant grant = new RuleDesk.Grant(
                application,
                space,
                among("role", role, List.of(Role.OPERATOR, Role.MANAGER, Role.DEVELOPER)),
                among("--others", others, List.of(RuleAccess.values())),
                preparedOnly,
                editableTemplates);
        service(RuleDesk.class).grant(account, grant, who());
        say(account + " is " + word(grant.role()) + " in " + application + (space == null ? "" : ", " + space) + ".");
    }

    private static <E extends Enum<E>> E among(String name, String given, List<E> choices) {
        return choices.stream()
                .filter(choice -> word(choice).equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        SourcePosition.of(name),
                        "bad-option",
                        "use one of: "
                                + String.join(
                                        ", ",
                                        choices.stream().map(GrantCommand::word).toList())));
    }
}
