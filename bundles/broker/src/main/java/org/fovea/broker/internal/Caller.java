package org.fovea.broker.internal;

import java.security.Principal;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.security.SecurityContext;
import org.fovea.api.live.Accounts;
import org.jspecify.annotations.Nullable;

/** A client that has logged in. The server's own connections have none. */
final class Caller extends SecurityContext {
    private final Accounts.Account account;
    private final AtomicLong uncommittedBytes = new AtomicLong();
    private volatile boolean sentUnflushed;

    Caller(Accounts.Account account) {
        super(account.name());
        this.account = account;
    }

    /** Null for the server itself. */
    static @Nullable Caller of(ConnectionContext context) {
        SecurityContext security = context.getSecurityContext();
        if (security instanceof Caller caller) {
            return caller;
        }
        if (security == null || !security.isBrokerContext()) {
            throw new SecurityException("log in first");
        }
        return null;
    }

    void require(Accounts.Role role, String action) {
        if (!account.may(role)) {
            throw new SecurityException(account.name() + " may not " + action + ": that takes the role "
                    + role.name().toLowerCase(Locale.ROOT));
        }
    }

    AtomicLong uncommittedBytes() {
        return uncommittedBytes;
    }

    /** Whether its last message was sent without waiting for the disk. */
    boolean sentUnflushed() {
        return sentUnflushed;
    }

    void sentUnflushed(boolean unflushed) {
        sentUnflushed = unflushed;
    }

    @Override
    public Set<Principal> getPrincipals() {
        return Set.of();
    }
}
