package org.fovea.desk.internal.routes;

import static org.fovea.api.http.Access.ADMINISTRATOR;
import static org.fovea.desk.internal.routes.Calls.route;

import java.util.List;
import java.util.Map;
import org.fovea.api.http.RequestException;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.api.live.RuleDesk.Grant;
import org.fovea.desk.internal.actions.Actions;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rights.GrantFormat;
import org.fovea.desk.internal.rights.Rights;

/** Rights and channels. No route gives or takes a channel's settings. */
public record AdministrationRoutes(Rights rights, Actions actions) {
    private static final int LARGEST_BODY = 1 << 20;

    public List<WebRoute> routes() {
        return List.of(
                route("GET", "/rights", ADMINISTRATOR, request -> list()),
                route("PUT", "/rights/{account}", ADMINISTRATOR, this::replace),
                route("GET", "/channels", ADMINISTRATOR, request -> actions.channels()),
                route("DELETE", "/channels/{channel}/next", ADMINISTRATOR, this::drop, "all"));
    }

    private Object list() {
        return rights.users().stream().map(AdministrationRoutes::view).toList();
    }

    private Object replace(WebRequest request) {
        String account = request.variable("account");
        Fields body = Fields.of(request.json(LARGEST_BODY)).only("grants", "account", "administrator");
        if (!body.has("grants")) {
            throw body.missing("grants");
        }
        List<Grant> grants =
                body.objects("grants").stream().map(GrantFormat::read).toList();
        return view(rights.replace(account, grants, request.account().name()));
    }

    private Object drop(WebRequest request) {
        String channel = request.variable("channel");
        if (!actions.drop(
                channel, request.query().flag("all"), request.account().name())) {
            throw RequestException.notFound(
                    "action that waits for " + Fields.quote(channel), "GET /api/desk/channels shows the queues");
        }
        return WebReply.noContent();
    }

    private static Map<String, Object> view(Caller user) {
        return Json.object(
                "account", user.name(),
                "administrator", user.administrator(),
                "grants", user.grants().stream().map(GrantFormat::write).toList());
    }
}
