package org.fovea.api.live;

import java.time.Duration;
import java.util.Optional;

/** Service: logins that last. They outlive a restart, and end with their account or its secret. Any thread. */
public interface Sessions {
    Duration LIFETIME = Duration.ofDays(7);

    /** For an account that has just proved itself. Returns the session's secret: 64 hex digits. */
    String open(Accounts.Account account);

    /** With the roles that the account has now. */
    Optional<Accounts.Account> resume(String secret);

    void close(String secret);
}
