package org.fovea.api.http;

import java.util.Map;
import java.util.Optional;
import org.fovea.api.live.Accounts.Account;

/** A request that has been let in. A value that is malformed, or a body that is too large, ends it with a 4xx answer. */
public interface WebRequest {
    /** On a public route, one without a name or roles. */
    Account account();

    /** The value of a variable in the route's path, decoded. */
    String variable(String name);

    Parameters query();

    Optional<String> header(String name);

    /** The scheme, host and port by which the client reached the server, such as {@code http://localhost:8181}. */
    String origin();

    /** The body's type in lower case, without parameters; empty if there is none. */
    String mediaType();

    /** The body, unpacked, and in UTF-8 if its type names another character set. Can be read once. */
    byte[] body(int mostBytes);

    /**
     * The body as a JSON object; an empty body is an empty one. Values are maps, lists, texts, Booleans, Longs and
     * Doubles. Members that are null are left out.
     */
    Map<String, Object> json(int mostBytes);
}
