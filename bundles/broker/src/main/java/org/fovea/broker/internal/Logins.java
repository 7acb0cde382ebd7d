package org.fovea.broker.internal;

import jakarta.jms.JMSException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.broker.TransportConnection;
import org.apache.activemq.command.ConnectionInfo;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.UnavailableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who is connected. A device stays for months, so its login is checked again and again. */
final class Logins {
    private static final Logger LOG = LoggerFactory.getLogger(Logins.class);

    private final Supplier<@Nullable Accounts> accounts;
    private final Map<ConnectionContext, Login> open = new ConcurrentHashMap<>();

    private record Login(String name, String password, Account account) {}

    Logins(Supplier<@Nullable Accounts> accounts) {
        this.accounts = accounts;
    }

    /** Throws a SecurityException for a wrong login, and something else if it is worth trying again. */
    Caller logIn(ConnectionContext context, ConnectionInfo info) throws JMSException {
        String name = Objects.requireNonNullElse(info.getUserName(), "");
        String password = Objects.requireNonNullElse(info.getPassword(), "");
        if (name.isEmpty() && password.isEmpty()) {
            throw new SecurityException("log in with a name and password, or with a token as the password");
        }
        try {
            Account account =
                    look(name, password).orElseThrow(() -> new SecurityException("wrong name, password or token"));
            open.put(context, new Login(name, password, account));
            return new Caller(account);
        } catch (UnavailableException e) {
            // A client has no class for ours.
            throw new JMSException(e.getMessage());
        }
    }

    void logOut(ConnectionContext context) {
        open.remove(context);
    }

    /** Hangs up on those whose account is gone, or whose secret or roles have changed. */
    void recheck() {
        open.forEach((context, login) -> {
            if (context.getStopping().get()) {
                open.remove(context);
            } else if (isOutdated(login)) {
                LOG.info(
                        "Closing a connection of {}, whose account has changed",
                        login.account().name());
                ((TransportConnection) context.getConnection()).stopAsync();
            }
        });
    }

    private boolean isOutdated(Login login) {
        try {
            return !look(login.name(), login.password()).equals(Optional.of(login.account()));
        } catch (RuntimeException cannotTellNow) {
            return false;
        }
    }

    private Optional<Account> look(String name, String password) {
        Accounts known = accounts.get();
        if (known == null) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "logins cannot be checked now; try again");
        }
        return password.isEmpty() ? known.byToken(name) : known.byLogin(name, password);
    }
}
