package org.fovea.web.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.fovea.api.http.WebRoutes;
import org.fovea.api.live.Accounts;
import org.fovea.web.internal.routes.Services;

/** The real listener on a free port, for the tests of a bundle that adds routes. */
public final class Front implements AutoCloseable {
    private final WebServer server;

    public Front(Path home, Accounts accounts, WebRoutes routes) {
        Services services = Services.awaitedFor(Duration.ZERO);
        services.accounts().set(accounts);
        services.extensions().add(routes);
        server = new WebServer(new Settings(Map.of("port", "0"), home), services);
    }

    public Client client() {
        return new Client(server.endpoint().orElseThrow().address());
    }

    @Override
    public void close() {
        server.close();
    }
}
