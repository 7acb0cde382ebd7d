package org.fovea.live.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.source.Document;

/** A row of nine gauges, a template whose situations merge, split and return, and templates that watch others. */
final class Waves {
    static final String WAVE = resource("wave.sptl");

    private Waves() {}

    static String watcher(String name, String watched) {
        return resource("watcher.sptl").replace("NAME", name).replace("WATCHED", watched);
    }

    static Document knowledge(Collection<Integer> gauges) {
        StringBuilder text = new StringBuilder("@prefix t: <urn:test#> . @prefix fsp: <urn:fovea:model#> .\n");
        for (int gauge : gauges) {
            text.append("t:n%d a t:Gauge ; fsp:providesMeasurement [ a t:Level ] .\n".formatted(gauge));
            if (gauges.contains(gauge + 1)) {
                text.append("t:n%d t:next t:n%d .\n".formatted(gauge, gauge + 1));
            }
        }
        return Rig.document("waves.ttl", text.toString());
    }

    static Set<Integer> allGauges() {
        return IntStream.rangeClosed(1, 9).boxed().collect(Collectors.toCollection(TreeSet::new));
    }

    /** A reading of each gauge every three seconds of a span; each is high for a while, and then low. */
    static String rows(int from, int to, Set<Integer> high, Random random) {
        StringJoiner rows = new StringJoiner("\n");
        for (int time = from; time < to; time++) {
            for (int gauge = 1 + time % 3; gauge <= 9; gauge += 3) {
                if (random.nextInt(4) == 0 && !high.remove(gauge)) {
                    high.add(gauge);
                }
                rows.add("%d,n%d,Level,%d".formatted(time, gauge, high.contains(gauge) ? 70 + random.nextInt(20) : 5));
            }
        }
        return rows.toString();
    }

    private static String resource(String name) {
        try (InputStream in = Waves.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
