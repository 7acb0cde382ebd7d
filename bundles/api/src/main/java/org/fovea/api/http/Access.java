package org.fovea.api.http;

import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Accounts.Role;

/** Who may use a route. */
public enum Access {
    /** No login is needed. */
    PUBLIC,
    /** Any account will do. */
    ANY,
    /** Whoever may log in to the console: a viewer or an operator. The route itself decides what they get. */
    USER,
    VIEWER,
    PRODUCER,
    ADMINISTRATOR;

    public boolean admits(Account account) {
        return switch (this) {
            case PUBLIC, ANY -> true;
            case USER -> account.may(Role.VIEWER) || account.may(Role.OPERATOR);
            case VIEWER -> account.may(Role.VIEWER);
            case PRODUCER -> account.may(Role.PRODUCER);
            case ADMINISTRATOR -> account.may(Role.ADMINISTRATOR);
        };
    }
}
