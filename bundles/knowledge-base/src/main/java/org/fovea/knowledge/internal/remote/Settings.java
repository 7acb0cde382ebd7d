package org.fovea.knowledge.internal.remote;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** The checked settings for one dataset. */
final class Settings {
    static final String DEFAULT_GRAPH = "default";

    private static final List<String> NAMES =
            List.of("graph", "user", "password", "token", "timeout", "retries", "pageSize", "maxTriples");
    private static final Pattern GRAPH_NAME =
            Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:[^<>\"{}|^`\\\\\\p{Cntrl}]*|" + DEFAULT_GRAPH);
    private static final Pattern GAP = Pattern.compile(",?\\s+");

    private final URI url;
    private final Map<String, String> values;
    private final List<String> graphs;
    private final Duration timeout;
    private final int retries;
    private final int pageSize;
    private final int maxTriples;

    private Settings(URI url, Map<String, String> values) {
        this.url = url;
        this.values = values;
        values.keySet().forEach(this::requireKnown);
        graphs = GAP.splitAsStream(values.getOrDefault("graph", "").strip())
                .filter(graph -> !graph.isEmpty())
                .map(this::graphName)
                .distinct()
                .toList();
        timeout = Times.duration(values.getOrDefault("timeout", "60s").strip())
                .filter(duration -> !duration.isZero())
                .orElseThrow(() -> faulty("timeout must be a duration such as 30s or 2m", null));
        retries = number("retries", 2, 0, 100);
        pageSize = number("pageSize", 200_000, 1, 100_000_000);
        maxTriples = number("maxTriples", 5_000_000, 1, 100_000_000);
        if (values.containsKey("user") != values.containsKey("password")) {
            throw faulty("a login needs both user and password", null);
        }
        if (!values.getOrDefault("token", "absent").matches("\\p{Graph}+")) {
            throw faulty("token must be one word of ASCII characters", null);
        }
    }

    static Settings of(KnowledgeServer server) {
        Address address = Address.of(server.url());
        Map<String, String> inUrl = new TreeMap<>();
        for (Map.Entry<String, String> setting : address.settings()) {
            boolean repeats = setting.getKey().equals("graph");
            inUrl.merge(setting.getKey(), setting.getValue(), (first, next) -> repeats ? first + " " + next : next);
        }
        Map<String, String> values = new TreeMap<>(server.settings());
        values.putAll(inUrl);
        return new Settings(address.url(), values);
    }

    URI url() {
        return url;
    }

    /** The URL with what selects its data. */
    String name() {
        return graphs.isEmpty() ? url.toString() : url + "?graph=" + String.join("&graph=", graphs);
    }

    /** IRIs and {@link #DEFAULT_GRAPH}. None stands for all. */
    List<String> graphs() {
        return graphs;
    }

    Credentials credentials() {
        return new Credentials(values.get("user"), values.get("password"), values.get("token"));
    }

    /** For one request, up to the last byte of its answer. */
    Duration timeout() {
        return timeout;
    }

    int retries() {
        return retries;
    }

    int pageSize() {
        return pageSize;
    }

    int maxTriples() {
        return maxTriples;
    }

    private void requireKnown(String name) {
        if (!NAMES.contains(name)) {
            String guess = Spelling.didYouMean(name, NAMES);
            throw faulty(
                    "there is no setting " + name,
                    guess != null ? guess : "the settings are " + String.join(", ", NAMES));
        }
    }

    private String graphName(String text) {
        String name = text.replaceFirst("^<(.*)>$", "$1");
        if (!GRAPH_NAME.matcher(name).matches()) {
            throw faulty("graph must be a whole IRI or the word default, but is " + text, null);
        }
        return name;
    }

    private int number(String name, int usual, int least, int most) {
        String text = values.getOrDefault(name, String.valueOf(usual)).strip();
        int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (number < least || number > most) {
            throw faulty(name + " must be a whole number from " + least + " to " + most, null);
        }
        return number;
    }

    private InputException faulty(String problem, @Nullable String remedy) {
        return new InputException(Diagnostic.error(SourcePosition.of(url.toString()), "bad-setting", problem)
                .suggest(remedy));
    }
}
