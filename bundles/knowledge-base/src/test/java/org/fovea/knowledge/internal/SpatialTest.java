package org.fovea.knowledge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.fovea.knowledge.internal.Fixtures.select;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpatialTest {
    @TempDir
    Path folder;

    @Test
    void readsPositionsInAnyVocabulary() {
        Knowledge knowledge = Fixtures.turtle(folder, """
                t:a smartgrid:hasLocation [ smartgrid:hasLat 1 ; smartgrid:hasLon 2 ] .
                t:b geo:lat '1.001' ; geo:long '2' .
                t:c <https://schema.org/geo> t:spot . t:spot t:latitude 1.002e0 ; t:longitude 2 .
                t:d geo:lat 91 ; geo:long 2 .
                """);
        assertThat(knowledge.position("t:a")).isEqualTo(new Position(1, 2));
        assertThat(knowledge.position("t:d")).isNull();
        assertThat(select(knowledge, "?VALUE fsp:withinDistance (1 2 500)")).containsExactly("t:a", "t:b", "t:c");
        assertThat(select(knowledge, "?VALUE fsp:nearest (t:a 99)")).containsExactly("t:b", "t:c");
        assertThat(select(knowledge, "?VALUE fsp:nearest (t:d 1)")).isEmpty();
        assertThat((Double) select(knowledge, "BIND(fsp:distance(t:a, t:b) AS ?VALUE)")
                        .get(0))
                .isCloseTo(111.195, within(0.001));
    }

    @Test
    void theBoxIsStrictOnTheDecimalsAsWritten() {
        StringBuilder grid = new StringBuilder();
        for (int i = 0; i < 144; i++) {
            BigDecimal step = new BigDecimal("0.00205");
            grid.append(place(
                    i,
                    new BigDecimal("47.365595").add(step.multiply(BigDecimal.valueOf(i / 12))),
                    new BigDecimal("7.889175").add(step.multiply(BigDecimal.valueOf(i % 12)))));
        }
        Knowledge knowledge = Fixtures.turtle(folder, grid.toString());
        for (int i = 0; i < 144; i++) {
            Map<String, ?> bindings = Map.of("c", "t:p" + i, "r", 0.0041);
            assertThat(select(knowledge, "?VALUE fsp:withinBox (?c ?r)", bindings))
                    .hasSizeBetween(4, 9)
                    .isEqualTo(select(knowledge, """
                            ?c geo:lat ?a ; geo:long ?b . ?VALUE geo:lat ?y ; geo:long ?x
                            FILTER(ABS(?y - ?a) < ?r && ABS(?x - ?b) < ?r)
                            """, bindings));
        }
    }

    @ParameterizedTest
    @CsvSource({"47, 8", "0, 180", "89.98, 0", "-70, -120"})
    void theIndexAgreesWithLookingAtEveryNode(double lat, double lon) {
        Random random = new Random(11);
        StringBuilder field = new StringBuilder();
        for (int i = 0; i < 150; i++) {
            double spread = lat > 89 ? 170 : 0.03;
            field.append(place(i, lat + random.nextDouble(-0.02, 0.02), lon + random.nextDouble(-spread, spread)));
        }
        Knowledge knowledge = Fixtures.turtle(folder, field.toString());
        for (int i = 0; i < 30; i++) {
            Map<String, ?> centre = Map.of("c", "t:p" + i);
            assertThat(select(knowledge, "?VALUE geo:lat ?any . ?VALUE fsp:withinDistance (?c 900)", centre))
                    .isEqualTo(select(knowledge, "?VALUE geo:lat ?y FILTER(fsp:distance(?c, ?VALUE) <= 900)", centre));
            assertThat(select(knowledge, "?VALUE fsp:nearest (?c 7)", centre))
                    .containsExactlyInAnyOrderElementsOf(select(knowledge, """
                            SELECT ?VALUE { ?VALUE geo:lat ?y FILTER(?VALUE != ?c) }
                            ORDER BY fsp:distance(?c, ?VALUE) LIMIT 7
                            """, centre));
        }
    }

    @Test
    void theCentreMayComeFromThePatternAndTheSubjectMayBeKnown() {
        Knowledge knowledge = Fixtures.turtle(
                folder, place(1, 0, 0) + place(2, 0, 0.001) + place(10, 0, -0.001) + "t:p1 a t:Hub . t:p10 a t:Pump .");
        assertThat(select(knowledge, "?hub a t:Hub . ?VALUE fsp:nearest (?hub 1)"))
                .containsExactly("t:p2");
        assertThat(select(knowledge, "?hub a t:Hub . ?VALUE a t:Pump ; fsp:withinBox (?hub 0.0001 0.002)"))
                .containsExactly("t:p10");
        assertThatThrownBy(() -> select(knowledge, "?VALUE fsp:nearest (?hub 1)"))
                .hasMessage("?hub needs a value before the spatial search that uses it");
        assertThatThrownBy(() -> select(knowledge, "?VALUE fsp:withinDistance (t:p1 -5)"))
                .hasMessage("a spatial search needs a size of 0 or more, but got -5");
    }

    private static String place(int number, Number lat, Number lon) {
        return "t:p" + number + " geo:lat " + lat + " ; geo:long " + lon + " .\n";
    }
}
