package org.fovea.learning.internal.serve;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.http.Access;
import org.fovea.api.http.RequestException;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRequest;
import org.fovea.api.http.WebRoute;
import org.fovea.api.model.Times;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.model.Administration;
import org.fovea.learning.internal.model.Entry;
import org.fovea.learning.internal.model.Versions;

/** Models and tables over HTTP. */
record ModelRoutes(Registry registry, Path tables) {
    private static final int MOST_BYTES = 256 << 20;
    private static final String ONE = "/api/models/{name}";

    List<WebRoute> routes() {
        return List.of(
                WebRoute.of("GET", "/api/models", Access.VIEWER, request -> list()),
                // A table's file holds its definition, which may hold a password.
                WebRoute.of("GET", ONE, Access.ADMINISTRATOR, this::file),
                change("PUT", ONE, (server, request) -> server.putModel(document(request))),
                change(
                        "DELETE",
                        ONE,
                        (server, request) -> server.remove(deployed(request).name())),
                change("POST", ONE + "/rollback", this::rollback, "to"),
                change("PUT", "/api/tables/{name}", this::putTable, "folder"));
    }

    static String description() {
        try (InputStream text = Objects.requireNonNull(ModelRoutes.class.getResourceAsStream("openapi.json"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private WebRoute change(
            String method, String path, BiFunction<Administration, WebRequest, String> action, String... parameters) {
        return WebRoute.of(
                method,
                path,
                Access.ADMINISTRATOR,
                request -> WebReply.json(
                        200,
                        Map.of(
                                "message",
                                action.apply(registry.as(request.account().name()), request))),
                parameters);
    }

    private WebReply list() {
        return WebReply.json(
                200,
                Entry.all(registry.changes()).stream().map(ModelRoutes::view).toList());
    }

    private WebReply file(WebRequest request) {
        return WebReply.bytes(
                200, "application/json", Versions.fileOf(deployed(request)).content());
    }

    private String rollback(Administration server, WebRequest request) {
        return server.rollback(
                deployed(request).name(),
                request.query()
                        .number("to", 0, Integer.MAX_VALUE)
                        .map(Long::intValue)
                        .orElse(null));
    }

    private String putTable(Administration server, WebRequest request) {
        try {
            return server.putTable(
                    document(request),
                    tables.resolve(request.query().text("folder").orElse("")));
        } catch (InvalidPathException e) {
            throw new InputException(SourcePosition.of("folder"), "bad-option", e.getReason());
        }
    }

    private ModelChange deployed(WebRequest request) {
        Versions versions = new Versions(registry.changes());
        String name = request.variable("name");
        return versions.inForce(name)
                .orElseThrow(() -> RequestException.notFound(
                        "model or table of this name",
                        String.valueOf(
                                versions.unknown(name).diagnostics().get(0).suggestion())));
    }

    private static Document document(WebRequest request) {
        return new Document(request.variable("name"), request.body(MOST_BYTES));
    }

    private static Map<String, Object> view(Entry entry) {
        Map<String, Object> view = new LinkedHashMap<>();
        view.put("name", entry.name());
        view.put("version", entry.version());
        view.put("kind", entry.kind());
        view.put("features", entry.features());
        view.put("status", entry.status());
        if (entry.since() != null) {
            view.put("since", Times.seconds(entry.since()));
        }
        return view;
    }
}
