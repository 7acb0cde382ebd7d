package org.fovea.knowledge.internal.remote;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.knowledge.internal.graph.Iris;

/**
 * A URL as a user gives it, taken apart. A faulty one is never quoted, since any part of it might be a password.
 *
 * @param url without credentials and query
 * @param settings from the query and the credentials, in order
 */
record Address(URI url, List<Map.Entry<String, String>> settings) {
    private static final Pattern PARTS = Pattern.compile(
            "(?is)(?<scheme>https?://)(?:(?<user>[^/?#:]*)(?::(?<password>[^/?#]*))?@)?(?<place>[^?@]*)(?:\\?(?<query>[^@]*))?");
    /** What the browser shows for a dataset in Fuseki's own pages. */
    private static final Pattern FUSEKI_PAGE = Pattern.compile("/#/dataset/([^/]+).*");

    private static final int HIGHEST_PORT = 65_535;

    static Address of(String text) {
        Matcher parts = PARTS.matcher(text.strip());
        if (!parts.matches()) {
            throw faulty();
        }
        List<Map.Entry<String, String>> settings = new ArrayList<>();
        for (String part : List.of("user", "password")) {
            if (parts.group(part) != null) {
                settings.add(Map.entry(part, Iris.decode(parts.group(part))));
            }
        }
        if (parts.group("query") != null) {
            Pattern.compile("&")
                    .splitAsStream(parts.group("query"))
                    .filter(pair -> !pair.isEmpty())
                    .map(Address::setting)
                    .forEach(settings::add);
        }
        String place = FUSEKI_PAGE.matcher(parts.group("place")).replaceFirst("/$1");
        return new Address(parse(parts.group("scheme") + place.replaceFirst("/+$", "")), settings);
    }

    /** The URL itself, then where Fuseki usually answers queries for the same dataset. */
    static List<URI> queryServices(URI url) {
        String dataset = url.toString().replaceFirst("(//[^/]+/.+)/(data|get|update|upload|sparql|query)$", "$1");
        return List.of(url.toString(), dataset, dataset + "/sparql", dataset + "/query").stream()
                .distinct()
                .map(URI::create)
                .toList();
    }

    @Override
    public String toString() {
        return url.toString();
    }

    private static Map.Entry<String, String> setting(String pair) {
        int equals = pair.indexOf('=');
        if (equals >= 0) {
            return Map.entry(pair.substring(0, equals), Iris.decode(pair.substring(equals + 1)));
        }
        // The Graph Store Protocol's way to name the default graph.
        return pair.equals(Settings.DEFAULT_GRAPH) ? Map.entry("graph", pair) : Map.entry(pair, "");
    }

    private static URI parse(String text) {
        try {
            URI url = new URI(text);
            if (url.getHost() == null || url.getPort() > HIGHEST_PORT || url.getFragment() != null) {
                throw faulty();
            }
            return url;
        } catch (URISyntaxException e) {
            throw faulty();
        }
    }

    private static InputException faulty() {
        return new InputException(Diagnostic.error(
                        SourcePosition.of("knowledge server"),
                        "bad-url",
                        "the URL is not like http://host:3030/dataset")
                .suggest("in a password or a setting, write @ as %40, / as %2F, ? as %3F and # as %23"));
    }
}
