package org.fovea.web.internal.http;

import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Accounts.Role;

/** Who may use a route. */
public enum Access {
    /** No login is needed. */
    PUBLIC,
    /** Any account will do. */
    ANY,
    VIEWER,
    PRODUCER,
    ADMINISTRATOR;

    boolean admits(Account account) {
        return switch (this) {
            case PUBLIC, ANY -> true;
            case VIEWER -> account.may(Role.VIEWER);
            case PRODUCER -> account.may(Role.PRODUCER);
            case ADMINISTRATOR -> account.may(Role.ADMINISTRATOR);
        };
    }
}
