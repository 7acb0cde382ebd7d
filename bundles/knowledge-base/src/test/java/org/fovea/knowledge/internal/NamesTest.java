package org.fovea.knowledge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.knowledge.internal.Fixtures.select;
import static org.fovea.knowledge.internal.Fixtures.snippet;
import static org.fovea.knowledge.internal.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.knowledge.internal.graph.Prefixes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamesTest {
    @TempDir
    Path folder;

    @Test
    void theLongestNamespaceNamesANode() {
        Knowledge knowledge = Fixtures.turtle(folder, """
                @prefix row: <urn:test#row/> . @prefix : <urn:test#> . @prefix z: <urn:test#> .
                t:a a t:X . row:1 a t:X . <urn:other> a t:X .
                """);
        assertThat(select(knowledge, "?VALUE a t:X")).containsExactly("<urn:other>", "row:1", "t:a");
    }

    @Test
    void theTemplateComesBeforeTheFilesAndTheFilesBeforeTheDefaults() {
        Knowledge knowledge = Fixtures.load(
                write(folder, "a.ttl", "@prefix telco: <urn:a#> . telco:x a <urn:X> ."),
                write(folder, "b.ttl", "@prefix telco: <urn:b#> . telco:y a <urn:X> ."));
        assertThat(select(knowledge, "?VALUE a <urn:X>")).containsExactly("<urn:b#y>", "telco:x");
        assertThat(select(knowledge.withPrefixes(snippet("PREFIX z:<urn:a#> prefix b: <urn:b#>")), "?VALUE a <urn:X>"))
                .containsExactly("b:y", "z:x");
    }

    @Test
    void everyNameExpandsToItsIri() {
        Prefixes prefixes = Prefixes.defaults().overriddenBy(Map.of("", "urn:fovea:", "urn", "urn:x:"));
        List<String> starts = List.of("urn:fovea:node#", "urn:fovea:telco#", "urn:x:", "urn:", "http://a/");
        List<String> pieces = List.of("a", "%20", "%2f", "%", "%C3", ":", "#", "/", "+", " ", "ü", ">");
        Random random = new Random(3);
        for (int round = 0; round < 5000; round++) {
            String iri = starts.get(round % starts.size())
                    + random.ints(random.nextInt(5), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining());
            assertThat(prefixes.expand(prefixes.shorten(iri))).isEqualTo(iri);
        }
    }

    @Test
    void streamsAreNumberedInNaturalOrderAndKeepTheirNumbersUnderOtherPrefixes() {
        Knowledge knowledge = Fixtures.turtle(folder, """
                t:p10 fsp:providesMeasurement [ a t:Volts ], [ a t:Amps ], [ a <http://x/Amps> ] .
                t:p2 fsp:providesMeasurement t:meter . t:meter a t:Volts .
                """);
        StreamCatalog streams = knowledge.streams();
        assertThat(IntStream.range(0, streams.size()).mapToObj(i -> streams.node(i) + "?" + streams.measurement(i)))
                .containsExactly("t:p2?Volts", "t:p10?Amps", "t:p10?Volts");
        assertThat(streams.measurements()).containsExactly("Amps", "Volts");
        assertThat(streams.streamsOf("t:p10")).containsExactly(1, 2);
        assertThat(streams.streamsOf("t:meter")).isEmpty();
        assertThat(streams.find("t:p2", "Amps")).isEqualTo(StreamCatalog.NONE);
        StreamCatalog renamed =
                knowledge.withPrefixes(snippet("PREFIX u: <urn:test#>")).streams();
        assertThat(renamed.node(2)).isEqualTo("u:p10");
        assertThat(renamed.find("u:p10", "Volts")).isEqualTo(2);
    }

    @Test
    void eventFilesMayNameANodeInAnyWay() {
        StreamCatalog streams = Fixtures.turtle(folder, """
                @prefix u: <http://u/> .
                t:a fsp:providesMeasurement _:m . u:a fsp:providesMeasurement _:m . _:m a t:Volts .
                <http://u/row/b%20c> fsp:providesMeasurement _:m .
                """).streams();
        for (String name : List.of("t:a", "urn:test#a", "<urn:test#a>")) {
            assertThat(streams.resolve(name)).containsExactly("t:a");
        }
        for (String name : List.of("b c", "b%20c", "row/b%20c")) {
            assertThat(streams.resolve(name)).containsExactly("u:row/b%20c");
        }
        assertThat(streams.resolve("a")).containsExactly("t:a", "u:a");
        assertThat(streams.resolve("Volts")).isEmpty();
    }
}
