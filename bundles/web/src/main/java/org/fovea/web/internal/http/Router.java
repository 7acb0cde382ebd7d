package org.fovea.web.internal.http;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the route for a request. */
final class Router {
    private final List<Entry> own;
    private final Supplier<List<Route>> added;

    Router(List<Route> routes, Supplier<List<Route>> added) {
        this.own = routes.stream().map(Router::entry).toList();
        this.added = added;
    }

    /** A route, with the values of its path's variables. */
    record Match(Route route, Map<String, String> variables) {}

    private record Entry(Route route, List<String> pattern) {
        boolean fits(List<String> segments) {
            if (segments.size() != pattern.size()) {
                return false;
            }
            for (int i = 0; i < pattern.size(); i++) {
                if (!pattern.get(i).startsWith("{") && !pattern.get(i).equals(segments.get(i))) {
                    return false;
                }
            }
            return true;
        }

        Match match(List<String> segments) {
            Map<String, String> variables = new HashMap<>();
            for (int i = 0; i < pattern.size(); i++) {
                String part = pattern.get(i);
                if (part.startsWith("{")) {
                    // Only a query spells a space as a plus.
                    String value = URLDecoder.decode(segments.get(i).replace("+", "%2B"), StandardCharsets.UTF_8);
                    variables.put(part.substring(1, part.length() - 1), value);
                }
            }
            return new Match(route, variables);
        }
    }

    /** The path is still encoded, so that a variable can hold a slash. */
    Optional<Match> find(String method, String path) {
        List<String> segments = segments(path);
        String wanted = method.equals("HEAD") ? "GET" : method;
        return entries()
                .filter(entry -> entry.route().method().equals(wanted) && entry.fits(segments))
                .findFirst()
                .map(entry -> entry.match(segments));
    }

    /** Why nothing was found. */
    Problem miss(String method, String path) {
        List<String> segments = segments(path);
        String allowed = entries()
                .filter(entry -> entry.fits(segments))
                .map(entry -> entry.route().method())
                .distinct()
                .collect(Collectors.joining(", "));
        if (allowed.isEmpty()) {
            return Problem.notFound("route " + Problem.quote(path), "GET /api/openapi.json lists the routes");
        }
        return new Problem(405, "wrong-method", path + " does not take " + method, "use " + allowed)
                .header("Allow", allowed);
    }

    private Stream<Entry> entries() {
        return Stream.concat(own.stream(), added.get().stream().map(Router::entry));
    }

    private static Entry entry(Route route) {
        return new Entry(route, segments(route.path()));
    }

    private static List<String> segments(String path) {
        return Stream.of(path.split("/", -1)).filter(part -> !part.isEmpty()).toList();
    }
}
