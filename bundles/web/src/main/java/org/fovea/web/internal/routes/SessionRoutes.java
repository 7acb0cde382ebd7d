package org.fovea.web.internal.routes;

import java.util.List;
import java.util.TreeSet;
import org.fovea.api.http.Access;
import org.fovea.api.live.Accounts.Account;
import org.fovea.web.internal.http.Arguments;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Uploads;

/** A browser's login. */
public final class SessionRoutes {
    private static final String PATH = "/api/session";

    /** Anyone may send this body, so it is kept small. */
    private static final Uploads.Limit LOGIN = new Uploads.Limit(16 << 10, null);

    private SessionRoutes() {}

    public static List<Route> routes() {
        return List.of(
                Route.of("POST", PATH, Access.PUBLIC, SessionRoutes::logIn),
                Route.of("GET", PATH, Access.USER, SessionRoutes::describe),
                Route.of(
                        "DELETE",
                        PATH,
                        Access.USER,
                        exchange -> exchange.visitor().logOut()));
    }

    private static Reply logIn(Exchange exchange) {
        Arguments fields = exchange.fields(LOGIN, "name", "password");
        String password = fields.text("password")
                .orElseThrow(() -> fields.missing("password", "{\"name\": \"...\", \"password\": \"...\"}"));
        return exchange.visitor()
                .logIn(
                        fields.text("name").orElse("").strip(),
                        password,
                        (account, key) -> Reply.json(201, view(account, true).with("key", key.headerHalf())));
    }

    private static Reply describe(Exchange exchange) {
        return Reply.json(
                200, view(exchange.visitor().account(), exchange.visitor().hasSession()));
    }

    private static Json view(Account account, boolean session) {
        return new Json()
                .with("name", account.name())
                .with("roles", new TreeSet<>(account.roles()))
                .with("session", session);
    }
}
