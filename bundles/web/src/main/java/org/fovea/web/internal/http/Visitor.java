package org.fovea.web.internal.http;

import java.util.function.BiFunction;
import org.eclipse.jetty.server.Request;
import org.fovea.api.http.Access;
import org.fovea.api.live.Accounts.Account;

/** Whoever sent a request, as far as logging in and out goes. */
public final class Visitor {
    private final Request request;
    private final Gate gate;

    Visitor(Request request, Gate gate) {
        this.request = request;
        this.gate = gate;
    }

    /** Throws a {@link Problem} if the request has no valid login. */
    public Account account() {
        return gate.check(request, Access.ANY);
    }

    /** False for a token or a Basic login, which cannot be ended from here. */
    public boolean hasSession() {
        return gate.bySession(request).isPresent();
    }

    /** Opens a session for a viewer or an operator, in place of the one that the browser had. */
    public Reply logIn(String name, String password, BiFunction<Account, SessionKey, Reply> answer) {
        Account account = gate.checkLogin(request, name, password);
        SessionKey.sentWith(request).ifPresent(gate.sessions()::close);
        SessionKey key = new SessionKey(gate.sessions().open(account));
        return answer.apply(account, key).header("Set-Cookie", key.setCookie(request));
    }

    public Reply logOut() {
        SessionKey.sentWith(request).ifPresent(gate.sessions()::close);
        return Reply.noContent().header("Set-Cookie", SessionKey.clearCookie(request));
    }
}
