package org.fovea.web.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.live.TlsSettings;
import org.fovea.api.model.Times;
import org.fovea.api.source.Spelling;
import org.fovea.web.internal.http.Problem;
import org.fovea.web.internal.http.Uploads;

/** The settings of {@code org.fovea.web}. A bad one is noted; it falls back to its default only where that is safe. */
final class Settings {
    static final String PID = "org.fovea.web";

    private static final int MEGABYTE = 1 << 20;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,10}) ?(?:([kmg])i?)?b?", Pattern.CASE_INSENSITIVE);
    private static final Pattern FRAMEWORK_KEY =
            Pattern.compile("(service|component|felix|osgi|org\\.apache)\\..*|[.:_].*|.*\\.target");

    final String host;
    final int port;
    final TlsSettings tls;
    final Uploads.Limit events;
    final Uploads.Limit knowledge;
    final Uploads.Limit template;
    final int rate;
    final int streamClients;
    final Duration heartbeat;
    final Duration idleTimeout;
    final List<String> expected;

    private final Map<String, ?> given;
    private final Set<String> known = new TreeSet<>();
    private final List<String> faults = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    /** Relative paths begin at the home. */
    Settings(Map<String, ?> given, Path home) {
        this.given = given;
        host = text("host").orElse("127.0.0.1");
        port = number("port", 8181, 65_535, faults);
        tls = new TlsSettings(
                home, text("tls.keystore"), text("tls.password"), text("tls.certificate"), text("tls.key"));
        events = size("events.limit", 64 * MEGABYTE);
        knowledge = size("knowledge.limit", 256 * MEGABYTE);
        template = size("template.limit", 4 * MEGABYTE);
        rate = number("rate.limit", 20_000, 1_000_000, warnings);
        streamClients = number("stream.clients", 100, 5000, warnings);
        heartbeat = duration("stream.heartbeat", Duration.ofSeconds(10));
        idleTimeout = duration("idle.timeout", Duration.ofSeconds(60));
        expected = text("expect")
                .map(parts -> List.of(parts.split("\\s*,\\s*", 0)))
                .orElse(List.of());
        new TreeSet<>(given.keySet()).forEach(this::noteIfUnknown);
    }

    /** What keeps the server from listening. */
    List<String> faults() {
        return faults;
    }

    List<String> warnings() {
        return warnings;
    }

    private void noteIfUnknown(String key) {
        if (!known.contains(key) && !FRAMEWORK_KEY.matcher(key).matches()) {
            String hint = Spelling.didYouMean(key, known);
            // Whoever misspells a setting of TLS does not want to be served without it.
            (key.matches("(?i)(tls|ssl).*") ? faults : warnings)
                    .add(PID + " has no setting " + key + (hint == null ? "" : "; " + hint));
        }
    }

    private Optional<String> text(String key) {
        known.add(key);
        Object value = given.get(key);
        if (value instanceof Object[] several) {
            value = Stream.of(several).map(String::valueOf).collect(Collectors.joining(","));
        }
        return Optional.ofNullable(value).map(any -> any.toString().strip()).filter(text -> !text.isEmpty());
    }

    private int number(String key, int usual, int most, List<String> complaints) {
        String text = text(key).orElse(Integer.toString(usual));
        if (text.matches("\\d{1,9}") && Integer.parseInt(text) <= most) {
            return Integer.parseInt(text);
        }
        complaints.add(complaint(key, "a whole number up to " + most, text));
        return usual;
    }

    private Uploads.Limit size(String key, int usual) {
        String text = text(key).orElse(Integer.toString(usual));
        Matcher size = SIZE.matcher(text);
        if (size.matches()) {
            int power = size.group(2) == null ? 0 : "kmg".indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
            double bytes = Long.parseLong(size.group(1)) * Math.pow(1024, power);
            if (bytes >= 1 && bytes <= 1024 * MEGABYTE) {
                return new Uploads.Limit((int) bytes, key);
            }
        }
        warnings.add(complaint(key, "a size such as 64MB, up to 1GB", text));
        return new Uploads.Limit(usual, key);
    }

    private Duration duration(String key, Duration usual) {
        Optional<String> text = text(key);
        Optional<Duration> duration =
                text.flatMap(Times::duration).filter(any -> !any.isZero() && any.compareTo(Duration.ofDays(1)) <= 0);
        if (text.isPresent() && duration.isEmpty()) {
            warnings.add(complaint(key, "a duration such as 30s, up to 1d", text.get()));
        }
        return duration.orElse(usual);
    }

    private static String complaint(String key, String expected, String text) {
        return key + " in " + PID + " must be " + expected + ", not " + Problem.quote(text);
    }
}
