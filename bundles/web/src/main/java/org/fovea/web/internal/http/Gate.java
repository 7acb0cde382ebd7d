package org.fovea.web.internal.http;

import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.fovea.api.http.Access;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Sessions;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.SavedText;
import org.fovea.support.RateLimit;

/** Decides who is asking, and whether they may. */
public final class Gate {
    private static final String HOW_TO_LOG_IN =
            "send Authorization: Bearer TOKEN, or a Basic login; the first token is in admin.token in the server's home";

    private final Slot<Accounts> accounts;
    private final Slot<Sessions> sessions;
    private final RateLimit rate;

    public Gate(Slot<Accounts> accounts, Slot<Sessions> sessions, RateLimit rate) {
        this.sessions = sessions;
        this.accounts = accounts;
        this.rate = rate;
    }

    /** Counts the request against the account's rate. */
    Account admit(Request request, Access access) {
        Account account = check(request, access);
        if (!rate.admit(account.name()).isZero()) {
            throw Problem.tryAgain(
                    429,
                    "rate-limit",
                    account.name() + " may make " + rate.perSecond() + " requests a second (rate.limit)",
                    1);
        }
        return account;
    }

    Account check(Request request, Access access) {
        return require(access, bySession(request).orElseGet(() -> byAuthorization(request)));
    }

    /** For a login form. */
    Account checkLogin(Request request, String name, String password) {
        refuseCrossSiteWrite(request);
        return require(
                Access.USER,
                byLogin(name, password)
                        .orElseThrow(() -> new Problem(
                                401,
                                "bad-login",
                                "the name or password is wrong",
                                "a token works as the password; the first is in admin.token in the server's home")));
    }

    Optional<Account> bySession(Request request) {
        Optional<Account> account =
                SessionKey.sentWith(request).flatMap(secret -> sessions().resume(secret));
        if (account.isPresent()) {
            refuseCrossSiteWrite(request);
        }
        return account;
    }

    Sessions sessions() {
        return sessions.get();
    }

    private Account byAuthorization(Request request) {
        String header = request.getHeaders().get(HttpHeader.AUTHORIZATION);
        if (header == null) {
            throw new Problem(401, "login-needed", "this needs a token or a login", HOW_TO_LOG_IN);
        }
        int space = header.indexOf(' ');
        String scheme = space < 0 ? "" : header.substring(0, space).toLowerCase(Locale.ROOT);
        String secret = header.substring(space + 1).strip();
        Optional<Account> known = switch (scheme) {
            case "bearer" -> accounts.get().byToken(secret);
            case "basic" -> {
                refuseCrossSiteWrite(request);
                yield byBasicLogin(secret);
            }
            default -> Optional.empty();
        };
        return known.orElseThrow(() -> new Problem(401, "bad-login", "the token or login is not valid", HOW_TO_LOG_IN));
    }

    private static Account require(Access access, Account account) {
        if (!access.admits(account)) {
            String role = Json.word(access == Access.USER ? Access.VIEWER : access);
            throw new Problem(
                    403,
                    "forbidden",
                    account.name() + " lacks the role " + role,
                    "use another account: fovea account add NAME --role " + role + " --home DIR");
        }
        return account;
    }

    private Optional<Account> byBasicLogin(String encoded) {
        String login;
        try {
            // Some clients send Latin-1 here, whatever the challenge says.
            login = SavedText.decode(Base64.getDecoder().decode(encoded));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
        int colon = login.indexOf(':');
        return colon < 0 ? Optional.empty() : byLogin(login.substring(0, colon), login.substring(colon + 1));
    }

    private Optional<Account> byLogin(String name, String password) {
        Accounts service = accounts.get();
        try {
            return service.byLogin(name, password);
        } catch (UnavailableException e) {
            throw Problem.tryAgain(429, "too-many-logins", String.valueOf(e.getMessage()), 6);
        }
    }

    /** A browser adds a login by itself, even to a request that another site's page makes. */
    private static void refuseCrossSiteWrite(Request request) {
        if (request.getMethod().equals("GET") || request.getMethod().equals("HEAD")) {
            return;
        }
        HttpFields headers = request.getHeaders();
        String site = headers.get("Sec-Fetch-Site");
        String origin = headers.get(HttpHeader.ORIGIN);
        boolean own = site != null
                ? site.equals("same-origin") || site.equals("none")
                : origin == null
                        || origin.replaceFirst("^https?://", "").equalsIgnoreCase(headers.get(HttpHeader.HOST));
        if (!own) {
            throw new Problem(
                    403, "cross-site", "a page of another site may not write with a browser's login", "send a token");
        }
    }
}
