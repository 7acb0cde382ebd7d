package org.fovea.api.http;

import java.util.List;
import java.util.function.Function;

/**
 * One thing that can be asked of the server. Its action runs on any thread. A {@link RequestException}, an
 * InputException (400, with its diagnostics) or an UnavailableException (503) becomes the usual JSON answer.
 *
 * @param path a segment such as {@code {name}} stands for any one
 * @param parameters those that the query may hold; {@link #ANY_PARAMETER} admits all
 */
public record WebRoute(
        String method, String path, Access access, List<String> parameters, Function<WebRequest, WebReply> action) {
    public static final String ANY_PARAMETER = "*";

    public static WebRoute of(
            String method, String path, Access access, Function<WebRequest, WebReply> action, String... parameters) {
        return new WebRoute(method, path, access, List.of(parameters), action);
    }
}
