package org.fovea.api.http;

import java.util.List;

/**
 * Whiteboard service: more routes for the HTTP API. Logins, roles, the rate limit and the check against other sites'
 * pages apply as to every route. Each method is called once, when the service arrives.
 */
public interface WebRoutes {
    /** The first that fits a request serves it, and the server's own routes come before all of these. */
    List<WebRoute> routes();

    /**
     * A JSON object with the {@code paths} and {@code components} of OpenAPI 3.0 that describe these routes. It is merged
     * into {@code /api/openapi.json}, so it may refer to {@code #/components/responses/Problem}.
     */
    String description();
}
