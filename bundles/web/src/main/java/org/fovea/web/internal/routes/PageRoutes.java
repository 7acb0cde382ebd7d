package org.fovea.web.internal.routes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.http.Access;
import org.fovea.api.live.WebFiles;
import org.fovea.api.source.Document;
import org.fovea.web.internal.http.Exchange;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;

/** The console's page and files. They hold no data, and the page itself asks for the login. */
public final class PageRoutes {
    /** Only our own files run or style, they talk only to us, and no text can be turned into markup. */
    private static final String POLICY = String.join(
            "; ",
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            "img-src 'self' data:",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'",
            "trusted-types 'none'");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml");

    private final List<WebFiles> sources;

    public PageRoutes(Services services) {
        this.sources = services.files();
    }

    public List<Route> routes() {
        return List.of(
                // Mail programs add parameters to links.
                Route.of("GET", "/", Access.PUBLIC, exchange -> serve(exchange, WebFiles.PAGE), Route.ANY_PARAMETER),
                Route.of(
                        "GET",
                        "/console/{file}",
                        Access.PUBLIC,
                        exchange -> serve(exchange, exchange.variable("file"))));
    }

    private Reply serve(Exchange exchange, String name) {
        String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
        Optional<Document> found = type != null && name.matches("\\w[\\w.-]*")
                ? sources.stream().flatMap(source -> source.find(name).stream()).findFirst()
                : Optional.empty();
        if (type == null || found.isEmpty()) {
            throw Problem.notFound("file " + Problem.quote(name), "the console comes with the feature fovea-console");
        }
        return Reply.tagged(exchange, type, found.get().content(), found.get().sha256())
                .header("Cache-Control", "no-cache")
                .header("Content-Security-Policy", POLICY)
                .header("Cross-Origin-Opener-Policy", "same-origin")
                .header("Referrer-Policy", "same-origin");
    }
}
