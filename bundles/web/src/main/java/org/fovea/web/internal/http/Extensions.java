package org.fovea.web.internal.http;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.http.WebReply;
import org.fovea.api.http.WebRoute;
import org.fovea.api.http.WebRoutes;

/** The routes that other bundles add, and their parts of the API's description. Any thread. */
public final class Extensions {
    private final Map<WebRoutes, Extension> present = new LinkedHashMap<>();
    private volatile List<Route> routes = List.of();

    private record Extension(List<Route> routes, Map<String, Object> description) {}

    public synchronized void add(WebRoutes service) {
        present.put(
                service,
                new Extension(
                        service.routes().stream().map(Extensions::adapt).toList(),
                        JsonTree.read(service.description().getBytes(StandardCharsets.UTF_8))));
        collect();
    }

    public synchronized void remove(WebRoutes service) {
        present.remove(service);
        collect();
    }

    /** The same list for as long as nothing changes. */
    public List<Route> routes() {
        return routes;
    }

    /** The server's own description with all parts added. What it says itself is never replaced. */
    public synchronized Object describe(Map<String, Object> own) {
        Object whole = own;
        for (Extension extension : present.values()) {
            whole = merge(whole, extension.description(), 3);
        }
        return whole;
    }

    private static Object merge(Object own, Object added, int levels) {
        if (levels == 0 || !(own instanceof Map<?, ?> first) || !(added instanceof Map<?, ?> second)) {
            return own;
        }
        Map<Object, Object> both = new LinkedHashMap<>(first);
        second.forEach((name, value) -> both.merge(name, value, (kept, other) -> merge(kept, other, levels - 1)));
        return both;
    }

    private void collect() {
        routes = present.values().stream()
                .flatMap(extension -> extension.routes().stream())
                .toList();
    }

    private static Route adapt(WebRoute route) {
        return new Route(
                route.method(),
                route.path(),
                route.access(),
                route.parameters(),
                exchange -> adapt(route.action().apply(exchange)));
    }

    private static Reply adapt(WebReply answer) {
        Object body = answer.body();
        Reply reply;
        if (body == null) {
            reply = Reply.empty(answer.status());
        } else if (body instanceof byte[] bytes) {
            reply = Reply.bytes(answer.status(), "application/octet-stream", bytes);
        } else {
            reply = Reply.json(answer.status(), body);
        }
        answer.headers().forEach(reply::header);
        return reply;
    }
}
