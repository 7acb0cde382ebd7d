package org.fovea.desk.internal.rights;

import java.util.Map;
import org.fovea.api.live.RuleDesk.Grant;
import org.fovea.api.live.RuleDesk.Role;
import org.fovea.api.live.RuleDesk.RuleAccess;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;

/** A grant as JSON. */
public final class GrantFormat {
    private GrantFormat() {}

    public static Grant read(Fields grant) {
        grant.only("application", "space", "role", "ruleAccess", "preparedOnly", "editableTemplates");
        return new Grant(
                grant.text("application"),
                grant.optionalText("space").orElse(null),
                grant.word("role", Role.class).orElseThrow(() -> grant.missing("role")),
                grant.word("ruleAccess", RuleAccess.class).orElse(RuleAccess.READ_ONLY),
                grant.flag("preparedOnly", false),
                grant.flag("editableTemplates", false));
    }

    public static Map<String, Object> write(Grant grant) {
        Map<String, Object> role =
                Json.object("application", grant.application(), "space", grant.space(), "role", grant.role());
        return grant.role() == Role.OPERATOR ? withSettings(role, grant) : role;
    }

    public static Map<String, Object> withSettings(Map<String, Object> object, Grant grant) {
        return Json.with(
                object,
                "ruleAccess",
                grant.ruleAccess(),
                "preparedOnly",
                grant.preparedOnly(),
                "editableTemplates",
                grant.editableTemplates());
    }
}
