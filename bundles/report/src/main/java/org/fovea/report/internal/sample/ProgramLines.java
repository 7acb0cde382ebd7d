package org.fovea.report.internal.sample;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.fovea.api.model.Times;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.OutputFormat;
import org.fovea.report.internal.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * The front end's {@code LinesData}: all lines of programs counted over time, and a sample of them. The busiest rule or
 * output is thinned first, so that the rare ones stay whole.
 */
public final class ProgramLines implements Json.Part {
    private static final long MOST_CHARACTERS = 4_000_000;
    private static final int LONGEST_LINE = 20_000;
    private static final int MOST_SUBJECTS = 1_000;
    private static final int MOST_BARS = 128;

    private final OutputFormat format;
    private final Map<Key, Source> sources = new LinkedHashMap<>();
    private long mostCharacters = MOST_CHARACTERS;
    private long characters;
    private long count;
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;

    /** A bar is two to this power of milliseconds wide. */
    private int shift;

    public ProgramLines(OutputFormat format) {
        this.format = format;
    }

    public void add(Output.Logged line) {
        reach(line.time());
        Key key = new Key(line.template(), line.log(), line.subject());
        if (sources.size() >= MOST_SUBJECTS && !sources.containsKey(key)) {
            key = new Key(line.template(), line.log(), null);
        }
        Source source = sources.computeIfAbsent(key, each -> new Source(each, sources.size()));
        source.bars.merge(line.time() >> shift, 1L, Long::sum);
        if (source.count % source.stride == 0) {
            String whole = spell(line);
            boolean cut = whole.length() > LONGEST_LINE;
            String json = cut ? spell(Abridgement.of(line)) : whole;
            source.kept.add(new Kept(count, source.number, Abridgement.of(line.subject()), json, cut));
            source.characters += json.length();
            characters += json.length();
        }
        source.count++;
        count++;
        fit();
    }

    /** Widens the timelines to hold a time. */
    public void reach(long time) {
        first = Math.min(first, time);
        last = Math.max(last, time);
        while ((last >> shift) - MOST_BARS >= (first >> shift)) {
            shift++;
            sources.values().forEach(Source::joinBars);
        }
    }

    public boolean keepsAny() {
        return characters > 0;
    }

    public void halve() {
        mostCharacters = characters / 2;
        fit();
    }

    private void fit() {
        while (characters > mostCharacters) {
            Source busiest = Collections.max(sources.values(), Comparator.comparingLong(source -> source.characters));
            characters -= busiest.characters;
            busiest.thin();
            characters += busiest.characters;
        }
    }

    private String spell(Output.Logged line) {
        return Objects.requireNonNull(format.line(line)).json();
    }

    @Override
    public void writeTo(JsonGenerator json) throws IOException {
        long firstBar = count == 0 ? 0 : first >> shift;
        long bars = count == 0 ? 0 : (last >> shift) - firstBar + 1;
        json.writeStartObject();
        Json.field(json, "start", Times.seconds(firstBar << shift));
        Json.field(json, "step", Times.seconds(1L << shift));
        json.writeArrayFieldStart("sources");
        for (Source source : sources.values()) {
            source.write(json, firstBar, bars);
        }
        json.writeEndArray();
        Json.field(
                json,
                "kept",
                sources.values().stream()
                        .flatMap(source -> source.kept.stream())
                        .sorted(Comparator.comparingLong(Kept::place))
                        .map(line -> List.of(line.source(), line.subject(), line.json(), line.cut()))
                        .toList());
        json.writeEndObject();
    }

    /** Without a subject, it stands for all of a program's that came too late to be told apart. */
    private record Key(String program, Log log, @Nullable String subject) {}

    private record Kept(long place, int source, String subject, String json, boolean cut) {}

    /** A rule or an output. It keeps its first line and every n-th. */
    private static final class Source {
        private final Key key;
        private final int number;
        private Map<Long, Long> bars = new TreeMap<>();
        private List<Kept> kept = new ArrayList<>();
        private long count;
        private long characters;
        private long stride = 1;

        Source(Key key, int number) {
            this.key = key;
            this.number = number;
        }

        void joinBars() {
            Map<Long, Long> joined = new TreeMap<>();
            bars.forEach((bar, lines) -> joined.merge(bar >> 1, lines, Long::sum));
            bars = joined;
        }

        void thin() {
            List<Kept> rest = new ArrayList<>();
            for (int i = 0; kept.size() > 1 && i < kept.size(); i += 2) {
                rest.add(kept.get(i));
            }
            kept = rest;
            stride *= 2;
            characters = kept.stream().mapToLong(line -> line.json().length()).sum();
        }

        void write(JsonGenerator json, long firstBar, long barCount) throws IOException {
            String subject = key.subject();
            json.writeStartObject();
            json.writeStringField("program", key.program());
            json.writeStringField("log", key.log().fileName());
            Json.field(json, "subject", subject == null ? null : Abridgement.of(subject));
            json.writeNumberField("count", count);
            json.writeArrayFieldStart("bars");
            for (long bar = 0; bar < barCount; bar++) {
                json.writeNumber(bars.getOrDefault(firstBar + bar, 0L));
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }
}
