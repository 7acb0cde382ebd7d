package org.fovea.knowledge.internal.remote;

import java.net.http.HttpRequest;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.jena.atlas.web.AuthScheme;
import org.apache.jena.http.HttpLib;
import org.apache.jena.http.auth.AuthChallenge;
import org.jspecify.annotations.Nullable;

/**
 * Answers a server's call for a login. Jena's own store of passwords is not used: it is shared by all datasets, and
 * offers a password to every URL that starts like its own.
 */
final class Credentials {
    private static final String FIRST_USE = "00000001";

    private final @Nullable String user;
    private final @Nullable String password;
    private final @Nullable String token;

    Credentials(@Nullable String user, @Nullable String password, @Nullable String token) {
        this.user = user;
        this.password = password;
        this.token = token;
    }

    boolean isEmpty() {
        return user == null && token == null;
    }

    /** The Authorization header that is sent unasked. */
    @Nullable
    String bearer() {
        return token == null ? null : HttpLib.bearerAuthHeader(token);
    }

    /** The Authorization header for these WWW-Authenticate headers, or null if there is no answer to them. */
    @Nullable
    String answer(List<String> headers, HttpRequest request) {
        if (user == null || password == null) {
            return null;
        }
        String answer = null;
        for (AuthChallenge challenge : headers.stream()
                .map(AuthChallenge::parse)
                .filter(Objects::nonNull)
                .toList()) {
            if (challenge.authScheme == AuthScheme.DIGEST && isMd5(challenge)) {
                return digest(challenge, request, user, password);
            }
            if (challenge.authScheme == AuthScheme.BASIC) {
                answer = HttpLib.basicAuth(user, password);
            }
        }
        return answer;
    }

    private static boolean isMd5(AuthChallenge challenge) {
        return challenge.authParams.getOrDefault("algorithm", "MD5").equalsIgnoreCase("MD5");
    }

    /** HTTP Digest, which Fuseki asks for when it is given a password file. */
    private static String digest(AuthChallenge challenge, HttpRequest request, String user, String password) {
        String target = HttpLib.requestTargetServer(request.uri());
        String ownNonce = UUID.randomUUID().toString();
        String proof = hash(
                hash(user, challenge.realm, password),
                challenge.nonce,
                FIRST_USE,
                ownNonce,
                "auth",
                hash(request.method(), target));
        return "Digest qop=auth, nc=" + FIRST_USE
                + field("username", user)
                + field("realm", challenge.realm)
                + field("nonce", challenge.nonce)
                + field("opaque", challenge.opaque)
                + field("uri", target)
                + field("cnonce", ownNonce)
                + field("response", proof);
    }

    private static String hash(String... parts) {
        return DigestUtils.md5Hex(String.join(":", parts));
    }

    private static String field(String name, @Nullable String value) {
        return value == null ? "" : ", " + name + "=\"" + value.replaceAll("[\"\\\\]", "\\\\$0") + "\"";
    }
}
