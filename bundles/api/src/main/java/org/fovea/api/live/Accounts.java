package org.fovea.api.live;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Service: who may do what, on HTTP and on the broker alike. Any thread. */
public interface Accounts {
    Optional<Account> byToken(String token);

    /** A token is accepted as the password too, with any name. Throws an {@link UnavailableException} while wrong passwords are being held back. */
    Optional<Account> byLogin(String name, String password);

    /** By name. */
    List<Account> all();

    /**
     * Someone who has proved who they are.
     *
     * @param id what to store its belongings under: a later account of the same name has another
     */
    record Account(String name, Set<Role> roles, String id) {

        public boolean may(Role role) {
            return roles.contains(role) || roles.contains(Role.ADMINISTRATOR);
        }
    }

    /**
     * A viewer reads, a producer sends events and watermarks, and an administrator does everything. An operator may
     * log in, and has only what rule management grants.
     */
    enum Role {
        VIEWER,
        PRODUCER,
        OPERATOR,
        ADMINISTRATOR
    }
}
