package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.fovea.api.http.Access;
import org.fovea.api.http.RequestException;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.api.http.WebRoutes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExtensionTest extends Site {
    private final WebRoutes notes = new WebRoutes() {
        @Override
        public List<WebRoute> routes() {
            return List.of(WebRoute.of("PUT", "/api/notes/{name}", Access.USER, ExtensionTest::echo, "times"));
        }

        @Override
        public String description() {
            return "{\"paths\": {\"/api/notes/{name}\": {}}, \"components\": {\"schemas\": {\"Problem\": {}}}}";
        }
    };

    @BeforeEach
    void add() {
        services.extensions().add(notes);
    }

    @Test
    void anAddedRouteIsServedAndDescribedUntilItsBundleLeaves() {
        Client operator = withRole("operator");
        assertThat(operator.put("/api/notes/a%20b?times=2", "{\"x\": [1, 2.5, {\"y\": true, \"z\": null}]}")
                        .text())
                .isEqualTo("[\"operator\",\"a b\",2,{\"x\":[1,2.5,{\"y\":true}]}]\n");
        Client.Answer description = operator.get("/api/openapi.json");
        assertThat(description.json().get("paths").fieldNames()).toIterable().contains("/health", "/api/notes/{name}");
        assertThat(description.at("/components/schemas/Problem/type")).isEqualTo("object");

        services.extensions().remove(notes);
        operator.put("/api/notes/a?times=2", "{}").is(404);
    }

    @Test
    void itIsGuardedLikeTheOthers() {
        stranger.put("/api/notes/a", "{}").is(401);
        withRole("producer").put("/api/notes/a", "{}").is(403);
        admin.get("/api/notes/a").is(405);
        admin.put("/api/notes/a?tmes=1", "{}").is(400);
        admin.put("/api/notes/a?times=1", " ".repeat(300)).is(413);
        assertThat(admin.put("/api/notes/a?times=1", "{\"x\":" + "[".repeat(99)).at("/message"))
                .endsWith("it is nested more than 64 deep");
        assertThat(admin.put("/api/notes/a", "{}").is(409).text())
                .isEqualTo("{\"error\":\"never\",\"message\":\"no times\",\"hint\":\"give them\",\"most\":9}\n");
    }

    @Test
    void anOperatorMayLogInAndUseNoOtherRoute() {
        String token = account("add", "olga", "--role", "operator");
        stranger.post("/api/session", "{\"password\": \"" + token + "\"}").is(201);
        server.routes().stream()
                .filter(route -> route.access().compareTo(Access.USER) > 0)
                .forEach(route -> stranger.withToken(token)
                        .send(route.method(), route.path().replaceAll("\\{\\w+}", "1"), BodyPublishers.noBody())
                        .is(403));
    }

    private static WebReply echo(WebRequest request) {
        long times = request.query()
                .number("times", 1, 9)
                .orElseThrow(() -> new RequestException(409, "never", "no times", "give them", Map.of("most", 9)));
        return WebReply.json(
                200, List.of(request.account().name(), request.variable("name"), times, request.json(200)));
    }
}
