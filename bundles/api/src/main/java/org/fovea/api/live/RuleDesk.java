package org.fovea.api.live;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Service: rule management as the super administrator sees it. Any thread. A faulty change throws an InputException. */
public interface RuleDesk {
    /** The rules of all running applications. */
    List<Summary> rules();

    /** By account. */
    Map<String, List<Grant>> grants();

    /** Replaces what the account had for the same application and space. */
    void grant(String account, Grant grant, String who);

    /** Takes back the account's grant for a space, or all in the application if that is null. False if it had none. */
    boolean revoke(String account, String application, @Nullable String space, String who);

    /**
     * One rule.
     *
     * @param problem why it is stopped, if it is
     */
    record Summary(
            String application,
            String space,
            String id,
            String name,
            String owner,
            String state,
            long version,
            long firings,
            String sentence,
            @Nullable String problem) {}

    /**
     * A role in an application. The last three settings bind operators only.
     *
     * @param space null for a developer, who has all
     * @param ruleAccess to the rules of others
     */
    record Grant(
            String application,
            @Nullable String space,
            Role role,
            RuleAccess ruleAccess,
            boolean preparedOnly,
            boolean editableTemplates) {}

    /** Each includes those before it. An administrator is one by the account's own role, and not by a grant. */
    enum Role {
        OPERATOR,
        MANAGER,
        DEVELOPER,
        ADMINISTRATOR
    }

    /** What an operator may do with the rules of others. */
    enum RuleAccess {
        HIDDEN,
        READ_ONLY,
        FULL
    }
}
