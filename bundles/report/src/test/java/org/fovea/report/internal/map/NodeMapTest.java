package org.fovea.report.internal.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.report.internal.Fixtures.list;
import static org.fovea.report.internal.Fixtures.numbers;
import static org.fovea.report.internal.Fixtures.turtle;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.report.internal.Fixtures;
import org.fovea.report.internal.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeMapTest {
    @Test
    void nodesWithPositionsLieThere() {
        Map<String, Object> map = map(turtle("t:a t:lat 47.5 ; t:lon 8.25 ; a t:Pump ; MEASURED ."));

        assertThat(map).containsEntry("layout", "geographic").containsEntry("types", List.of("Pump"));
        assertThat(numbers(map.get("x"))).containsExactly(8.25);
        assertThat(numbers(map.get("y"))).containsExactly(47.5);
    }

    @Test
    void aNodeWithoutAPositionIsPlacedAndSaidToBe() {
        Map<String, Object> map = map(turtle("""
                t:a t:lat 1 ; t:lon 1 ; MEASURED . t:b t:lat 2 ; t:lon 2 ; MEASURED .
                t:c t:feeds t:a, t:b ; MEASURED . t:d MEASURED .
                """));

        assertThat(numbers(map.get("unplaced"))).containsExactly(2, 3);
        assertThat(numbers(map.get("y"))[2]).isBetween(1.0, 2.0);
        assertThat(numbers(map.get("y"))[3]).isLessThan(1);
    }

    @Test
    void portsThatShareALinkJoinTheirOwners() {
        Map<String, Object> map = map(turtle("""
                t:a telco:hasInterface t:a1, t:a2, t:spare ; fsp:linkedTo t:b . t:b telco:hasInterface t:b1, t:b2 .
                t:a1 telco:hasLink t:one . t:b1 telco:hasLink t:one . t:a2 telco:hasLink t:two . t:b2 telco:hasLink t:two .
                """));

        assertThat(map).containsEntry("layout", "graph");
        assertThat(triples(map, "links")).containsExactly("t:a t:b t:one", "t:a t:b t:two");
        List<Object> names = list(map.get("names"));
        double[] ports = numbers(map.get("ports"));
        assertThat(IntStream.range(0, ports.length / 3)
                        .mapToObj(i -> names.get((int) ports[3 * i]) + " " + (int) ports[3 * i + 2]))
                .containsExactlyInAnyOrder("t:a1 0", "t:b1 0", "t:a2 1", "t:b2 1", "t:spare -1");
    }

    @Test
    void aLinkWithThreeEndsIsAPoint() {
        Map<String, Object> map = map(turtle("""
                t:a t:hasPort t:a1 . t:b t:hasPort t:b1 . t:c t:hasPort t:c1 .
                t:a1 t:hasLink t:bus . t:b1 t:hasLink t:bus . t:c1 t:hasLink t:bus .
                """));

        assertThat(triples(map, "links")).containsExactly("t:a t:bus", "t:b t:bus", "t:c t:bus");
    }

    @Test
    void anyPropertyBetweenNodesIsALinkButAStatusIsNoNode() {
        Map<String, Object> map = map(turtle("""
                t:a t:drainsInto t:b ; t:status t:active ; MEASURED . t:b t:status t:active ; MEASURED .
                t:pipe t:from t:b ; t:to t:c . t:c MEASURED .
                """));

        assertThat(triples(map, "links")).containsExactlyInAnyOrder("t:a t:b", "t:pipe t:b", "t:pipe t:c");
    }

    @Test
    void aPlantThatAllPanelsBelongToMakesNoNetwork() {
        Map<String, Object> map = map(turtle(IntStream.range(0, 20)
                .mapToObj(i -> "t:p" + i + " t:lat " + i + " ; t:lon 0 ; t:partOf t:plant ; MEASURED .")
                .collect(Collectors.joining("\n", "t:plant t:lat 5 ; t:lon 1 .\n", ""))));

        assertThat(list(map.get("links"))).isEmpty();
    }

    @Test
    void nodesWithNeitherPositionNorLinkFormAGrid() {
        Map<String, Object> map = map(Fixtures.knowledge("n.csv", "id\na\nb\nc\nd\ne\n"));

        assertThat(map).containsEntry("layout", "grid");
        assertThat(numbers(map.get("x"))).containsExactly(0, 1, 2, 0, 1);
        assertThat(numbers(map.get("y"))).containsExactly(-1, -1, -1, -2, -2);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 30})
    void aMeshIsLaidOutFlatAndAlwaysAlike(int side) {
        StringBuilder links = new StringBuilder();
        for (int i = 0; i < side * side; i++) {
            links.append("t:n").append(i).append(" MEASURED");
            links.append(i % side > 0 ? " ; t:next t:n" + (i - 1) : "");
            links.append(i >= side ? " ; t:next t:n" + (i - side) : "").append(" .\n");
        }
        Map<String, Object> map = map(turtle(links.toString()));

        double[] x = numbers(map.get("x"));
        double[] y = numbers(map.get("y"));
        double[] ends = numbers(map.get("links"));
        for (int i = 0; i < ends.length; i += 3) {
            int from = (int) ends[i];
            int to = (int) ends[i + 1];
            assertThat(Math.hypot(x[from] - x[to], y[from] - y[to])).isBetween(0.3, 2.2);
        }
        assertThat(Math.hypot(x[0] - x[x.length - 1], y[0] - y[y.length - 1])).isGreaterThan(1.4 * (side - 1));
        assertThat(map(turtle(links.toString()))).isEqualTo(map);
    }

    @Test
    void laterVersionsAddTheirNodesUnderTheFirstOnesPrefixes() {
        Knowledge later = Fixtures.knowledge(
                "k.ttl", "@prefix u: <urn:test#> . u:b <urn:fovea:model#providesMeasurement> [ a u:level ] .");
        NodeMap map = new NodeMap(List.of(turtle("t:a MEASURED ."), later)).choose(10, Set::of);

        assertThat(List.of(map.find("t:a"), map.find("t:b"), map.find("u:b"), map.find("u:c")))
                .containsExactly(0, 1, 1, -1);
    }

    @Test
    void thinningKeepsTheWantedNodes() {
        NodeMap map = new NodeMap(List.of(Fixtures.field(1_000))).choose(100, () -> Set.of("node:n999"));

        assertThat(map.shown()).isBetween(70, 130);
        assertThat(map.find("node:n999")).isNotNegative();
        assertThat(Fixtures.parse(Json.text(map)).get("omitted")).hasToString(String.valueOf(1_000 - map.shown()));
    }

    private static Map<String, Object> map(Knowledge knowledge) {
        return Fixtures.parse(new KnowledgeMaps().json(List.of(knowledge)));
    }

    private static List<String> triples(Map<String, Object> map, String field) {
        List<Object> names = list(map.get("names"));
        double[] numbers = numbers(map.get(field));
        return IntStream.range(0, numbers.length / 3)
                .mapToObj(i -> Arrays.stream(numbers, 3 * i, 3 * i + 3)
                        .filter(number -> number >= 0)
                        .mapToObj(number -> names.get((int) number).toString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
