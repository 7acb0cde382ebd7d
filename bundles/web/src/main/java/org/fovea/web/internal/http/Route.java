package org.fovea.web.internal.http;

import java.util.List;
import java.util.function.Function;
import org.fovea.api.http.Access;
import org.fovea.api.http.WebRoute;

/**
 * One thing that can be asked of the server.
 *
 * @param path a segment such as {@code {name}} stands for any one
 * @param parameters those that the query may hold; {@link #ANY_PARAMETER} admits all
 */
public record Route(
        String method, String path, Access access, List<String> parameters, Function<Exchange, Reply> action) {
    public static final String ANY_PARAMETER = WebRoute.ANY_PARAMETER;

    public static Route of(
            String method, String path, Access access, Function<Exchange, Reply> action, String... parameters) {
        return new Route(method, path, access, List.of(parameters), action);
    }

    /** A route that only reads. */
    public static Route view(String path, Function<Exchange, Reply> action, String... parameters) {
        return of("GET", path, Access.VIEWER, action, parameters);
    }
}
