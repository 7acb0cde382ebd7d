package org.fovea.desk.internal.routes;

import java.util.function.Function;
import org.fovea.api.http.Access;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.desk.internal.rights.Caller;
import org.fovea.desk.internal.rights.Rights;
import org.fovea.desk.internal.rules.DeployedApplications;
import org.fovea.desk.internal.rules.Workplace;

/** What the routes share. */
public record Calls(Rights rights, DeployedApplications applications) {
    static final String ROOT = "/api/desk";
    static final String APPLICATION = "/applications/{application}";

    /** For anyone who can log in. The action gives the body of a 200, or a whole reply. */
    static WebRoute route(String method, String path, Function<WebRequest, Object> action, String... parameters) {
        return route(method, path, Access.USER, action, parameters);
    }

    static WebRoute route(
            String method, String path, Access access, Function<WebRequest, Object> action, String... parameters) {
        return WebRoute.of(
                method,
                ROOT + path,
                access,
                action.andThen(answer -> answer instanceof WebReply reply ? reply : WebReply.json(200, answer)),
                parameters);
    }

    Caller caller(WebRequest request) {
        return rights.of(request.account());
    }

    Workplace enter(WebRequest request) {
        return applications.enter(caller(request), request.variable("application"));
    }
}
