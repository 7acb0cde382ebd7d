package org.fovea.web.internal.http;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.server.Request;
import org.fovea.api.http.WebRequest;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.UnavailableException;
import org.jspecify.annotations.Nullable;

/** A request that has been let in, as a route sees it. */
public final class Exchange implements WebRequest {
    private static final Uploads.Limit FIELDS = new Uploads.Limit(4 << 20, null);

    private final Request request;
    private final Router.Match match;
    private final Account who;
    private final Gate gate;
    private final Uploads.Share share;
    private final Arguments query;

    Exchange(Request request, Router.Match match, Account who, Gate gate, Uploads.Share share) {
        this.request = request;
        this.match = match;
        this.who = who;
        this.gate = gate;
        this.share = share;
        this.query = new Arguments(
                "parameter",
                parse(request.getHttpURI().getQuery()),
                match.route().parameters());
    }

    /** The account's name; empty on a public route. */
    public String who() {
        return who.name();
    }

    @Override
    public Account account() {
        return who;
    }

    @Override
    public String origin() {
        return request.getHttpURI().getScheme() + "://" + request.getHttpURI().getAuthority();
    }

    @Override
    public Map<String, Object> json(int mostBytes) {
        return JsonTree.read(body(mostBytes));
    }

    public Visitor visitor() {
        return new Visitor(request, gate);
    }

    /** For an answer that lasts: whether the login would still be let in. */
    public boolean isStillAllowed() {
        try {
            gate.check(request, match.route().access());
            return true;
        } catch (Problem | UnavailableException e) {
            return false;
        }
    }

    public boolean wantsHeadersOnly() {
        return request.getMethod().equals("HEAD");
    }

    @Override
    public String variable(String name) {
        return Objects.requireNonNull(match.variables().get(name), name);
    }

    @Override
    public Arguments query() {
        return query;
    }

    @Override
    public Optional<String> header(String name) {
        return Optional.ofNullable(request.getHeaders().get(name));
    }

    /** A header, to be read by type. */
    public Arguments headerArgument(String name) {
        return new Arguments("header", Map.of(name, request.getHeaders().getValuesList(name)), List.of(name));
    }

    @Override
    public String mediaType() {
        return header("Content-Type").orElse("").split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    @Override
    public byte[] body(int mostBytes) {
        return body(new Uploads.Limit(mostBytes, null));
    }

    /** The body, unpacked, and in UTF-8 if its type names another character set. Can be read once. */
    public byte[] body(Uploads.Limit limit) {
        Charset charset = charset();
        byte[] body = share.read(request, limit);
        // Clients label whatever they send as Latin-1 or ASCII, and the readers tell those from UTF-8 themselves.
        boolean asItIs = Set.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII)
                .contains(charset);
        return asItIs ? body : new String(body, charset).getBytes(StandardCharsets.UTF_8);
    }

    /** The body as a JSON object that has no other members than these. */
    public Arguments fields(String... known) {
        return fields(FIELDS, known);
    }

    public Arguments fields(Uploads.Limit limit, String... known) {
        return JsonFields.read(body(limit), List.of(known));
    }

    /** A {@code Link} to the next page: this request with one parameter changed. */
    public String nextPage(String parameter, long value) {
        StringJoiner next = new StringJoiner("&", "<" + request.getHttpURI().getPath() + "?", ">; rel=\"next\"");
        for (String name : query.names()) {
            if (!name.equals(parameter)) {
                query.all(name).forEach(text -> next.add(name + "=" + URLEncoder.encode(text, StandardCharsets.UTF_8)));
            }
        }
        return next.add(parameter + "=" + value).toString();
    }

    private Charset charset() {
        String type = request.getHeaders().get(HttpHeader.CONTENT_TYPE);
        String name = type == null ? null : MimeTypes.getCharsetFromContentType(type);
        try {
            return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new Problem(415, "bad-charset", "the character set in Content-Type is unknown", "send UTF-8");
        }
    }

    private static Map<String, List<String>> parse(@Nullable String query) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (String pair : query == null ? new String[0] : query.split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                values.computeIfAbsent(decode(parts[0]), name -> new ArrayList<>())
                        .add(parts.length == 2 ? decode(parts[1]) : "");
            }
        }
        return values;
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Problem(400, "bad-parameter", Problem.quote(text) + " is not URL-encoded", "write % as %25");
        }
    }
}
