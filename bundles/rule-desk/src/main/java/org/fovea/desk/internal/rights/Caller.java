package org.fovea.desk.internal.rights;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.fovea.api.live.RuleDesk.Grant;
import org.fovea.api.live.RuleDesk.Role;
import org.fovea.api.live.RuleDesk.RuleAccess;
import org.fovea.rules.model.Rule;

/** An account with its grants, as they were when it was looked up. */
public record Caller(String name, String id, boolean administrator, List<Grant> grants) {
    /** The highest role anywhere in an application. Without one, the application is invisible. */
    public Optional<Role> roleIn(String application) {
        return administrator
                ? Optional.of(Role.ADMINISTRATOR)
                : grants.stream()
                        .filter(grant -> grant.application().equals(application))
                        .map(Grant::role)
                        .max(Comparator.naturalOrder());
    }

    public boolean develops(String application) {
        return roleIn(application)
                .filter(role -> role.compareTo(Role.DEVELOPER) >= 0)
                .isPresent();
    }

    /** This account as a rule's owner. */
    public Rule.Owner owner() {
        return new Rule.Owner(name, id);
    }

    public boolean owns(Rule rule) {
        return rule.owner() != null && rule.owner().is(name, id);
    }

    /** What is in force in a space. Without it, the space is invisible. */
    public Optional<Permit> permit(String application, String space) {
        Optional<Grant> own = grants.stream()
                .filter(grant -> grant.application().equals(application) && space.equals(grant.space()))
                .findFirst();
        Optional<Role> role = develops(application) ? roleIn(application) : own.map(Grant::role);
        return role.map(held -> new Permit(
                this,
                held == Role.OPERATOR
                        ? own.orElseThrow()
                        : new Grant(application, space, held, RuleAccess.FULL, false, true)));
    }
}
