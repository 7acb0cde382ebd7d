package org.fovea.web.internal.http;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.server.Request;
import org.fovea.api.live.Sessions;

/**
 * A session's secret, in the two halves that a browser holds. Scripts cannot read the one in the cookie. The other is
 * sent as a header by the console alone, so a cookie is worth nothing to another site, or to another port of this host.
 */
public final class SessionKey {
    static final String HEADER = "Fovea-Session";

    private final String cookie;
    private final String header;

    SessionKey(String secret) {
        this.cookie = secret.substring(0, secret.length() / 2);
        this.header = secret.substring(secret.length() / 2);
    }

    /** What the page has to send as {@value #HEADER}. */
    public String headerHalf() {
        return header;
    }

    /** The secret, if a request has both halves. */
    static Optional<String> sentWith(Request request) {
        String header = request.getHeaders().get(HEADER);
        if (header == null) {
            return Optional.empty();
        }
        return Request.getCookies(request).stream()
                .filter(cookie -> cookie.getName().equals(cookieName(request)))
                .map(HttpCookie::getValue)
                .findFirst()
                .map(half -> half + header);
    }

    String setCookie(Request request) {
        return cookie(request, cookie, Sessions.LIFETIME);
    }

    static String clearCookie(Request request) {
        return cookie(request, "", Duration.ZERO);
    }

    /** It names no path, and so gets that of the API, even where a proxy has put that below the root. */
    private static String cookie(Request request, String value, Duration lifetime) {
        String origin = Objects.requireNonNullElse(request.getHeaders().get("Origin"), "");
        boolean secure = request.isSecure() || origin.startsWith("https:");
        return cookieName(request) + "=" + value + "; Max-Age=" + lifetime.toSeconds() + "; HttpOnly; SameSite=Strict"
                + (secure ? "; Secure" : "");
    }

    /** Browsers share cookies between ports, and one host may run several servers. */
    private static String cookieName(Request request) {
        return "fovea-session-" + Request.getLocalPort(request);
    }
}
