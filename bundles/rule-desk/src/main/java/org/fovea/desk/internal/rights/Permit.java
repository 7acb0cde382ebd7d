package org.fovea.desk.internal.rights;

import org.fovea.api.http.RequestException;
import org.fovea.api.live.RuleDesk.Grant;
import org.fovea.api.live.RuleDesk.Role;
import org.fovea.api.live.RuleDesk.RuleAccess;
import org.fovea.rules.model.Rule;

/** What one account may do in one rule space. */
public record Permit(Caller caller, Grant grant) {
    public static RequestException forbidden(String message) {
        return new RequestException(403, "forbidden", message, "an administrator can change your rights");
    }

    public boolean manages() {
        return grant.role() != Role.OPERATOR;
    }

    public boolean sees(Rule rule) {
        return caller.owns(rule) || grant.ruleAccess() != RuleAccess.HIDDEN;
    }

    public boolean writes(Rule rule) {
        return caller.owns(rule) || grant.ruleAccess() == RuleAccess.FULL;
    }
}
