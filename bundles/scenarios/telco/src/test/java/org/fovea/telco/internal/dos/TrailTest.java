package org.fovea.telco.internal.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Area;
import org.fovea.api.model.Window;
import org.fovea.api.template.ProcessingContext;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrailTest {
    private static final int CALM_READINGS = 8;

    @TempDir
    Path folder;

    /**
     * Routers are letters, and the trail is V's. "AB=900" is a rise of 900 into A from B, "AB=0/900" one that comes a
     * reading later, and "AB=" a silent interface. A plus marks a monitored router, and the others listed are edges.
     */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a plain path             | VA AB BE BF       | EF | VA=2000 AB=2000 BE=2000                   | EBAV | ''
            branches of two depths   | VA AE AB BC CF    | EF | VA=2000 AE=900 AB=1100 BC=1100 CF=1100    | FCBAV EAV | ''
            an edge that also relays | VA AE EF          | EF | VA=2000 AE=2000 EF=1200                   | FEAV EAV | ''
            an edge that only relays | VA AE EF          | EF | VA=2000 AE=2000 EF=1950                   | FEAV | ''
            paths that part and meet | VA AB AC BD CD DE | E  | VA=2000 AB=1200 AC=800 BD=1200 CD=800 DE=2000 | EDBAV EDCAV | ''
            a lost trail             | VA AB BE          | E  | VA=2000 AB=2000                           | '' | B
            one branch lost          | VA AE AB BF       | EF | VA=2000 AE=1000 AB=1000                   | EAV | B
            a silent router          | VA AB BC CE       | '' | VA=2000 AB=2000 BC= BA= CE=2000           | '' | B
            a loop with a way in     | VA AB BC CA BE    | E  | VA=2000 AB=3000 BC=1000 CA=1000 BE=2000   | EBAV | ''
            a loop without one       | VA AB BC CA AE    | E  | VA=2000 AB=2000 BC=2000 CA=2000           | '' | A
            another attack crosses   | VA AE AF AW       | EF | VA=2000 AE=2000 AF=5000 WA=5000           | EAV | ''
            another shares a link    | VA AB BE BF AW    | EF | VA=2000 WA=3000 AB=5000 BE=2000 BF=3000   | EBAV | ''
            an equal one came later  | VA AB BE BF AW    | EF | VA=2000 WA=0/2000 AB=2000/4000 BE=0/2000 BF=2000 | FBAV | ''
            only one has a route     | VA AE AF AW FV    | EF | VA=2000 WA=2000 AE=2000 AF=2000           | EAV | ''
            one origin has two aims  | VA AE AW          | E  | VA=2000 WA=1500 AE=3500                   | EAV | ''
            the victim also relays   | VE VF VW          | EF | VE=2000 VF=3000 WV=3000                   | EV | ''
            it only passes           | VE VW             | E  | VE=2000 WV=2000                           | '' | ''
            to an unwatched router   | VE VW             | E+V | VE=2000 WV=2000                          | EV | ''
            to a silent router       | VE VA AW          | E  | VE=2000 AV= AW= WA=2000                   | '' | ''
            and on to a watched one  | VE VA AW          | E+V+W | VE=2000 AV= AW= WA=2000                | '' | ''
            but not by a detour      | VE VA AW EA       | E  | VE=2000 AV= AW= AE= WA=2000               | EV | ''
            answers flow back        | VA AE             | E  | VA=2000 AV=2000 AE=2000 EA=2000           | EAV | ''
            no router marked as edge | VA AB BC          | '' | VA=2000 AB=2000                           | BAV | ''
            nothing reaches V        | VA AE             | E  | AE=2000                                   | '' | ''
            """)
    void findsWhereASurgeCameFrom(String what, String links, String marks, String rises, String paths, String lostAt)
            throws IOException {
        Trail trail = trace(links, marks, rises);
        assertThat(trail.getPaths().stream().map(TrailTest::letters).collect(Collectors.joining(" ")))
                .isEqualTo(paths);
        assertThat(letters(trail.getLostAt())).isEqualTo(lostAt);
    }

    @Test
    void listsInterfacesHopByHopWithTheLargestBranchFirst() throws IOException {
        Trail trail = trace("VA AE AB BF", "EF", "VA=2000 AB=800 AE=1200 BF=800");
        assertThat(trail.getInterfaces()).containsExactly(port("VA"), port("AE"), port("AB"), port("BF"));
        assertThat(letters(trail.getOrigins())).isEqualTo("EF");
        assertThat(trail.getRise()).isEqualTo(2000);
    }

    @Test
    void originsThatNothingTellsApartAreDoubtful() throws IOException {
        String links = "VA AE AF AW";
        assertThat(letters(trace(links, "EF", "VA=2000 WA=2000 AE=2000 AF=2000").getDoubtful()))
                .isEqualTo("EF");
        assertThat(trace(links, "EF", "VA=2000 WA=3000 AE=2000 AF=3000").getDoubtful())
                .isEmpty();
    }

    /** Grows the focus as the templates do. */
    private Trail trace(String links, String marks, String rises) throws IOException {
        String types = marks.replaceAll("(?<!\\+)\\w", "$0,edge\n").replaceAll("\\+(\\w)", "$1,monitored\n");
        Knowledge knowledge = new JenaKnowledgeBase()
                .load(List.of(
                        Files.writeString(
                                folder.resolve("links.csv"),
                                "source,target\n" + links.replaceAll("(\\w)(\\w) ?", "$1,$2\n")),
                        Files.writeString(folder.resolve("nodes.csv"), "id,type\n" + types)));
        Set<String> focus = new HashSet<>(Set.of(port(links)));
        while (true) {
            Map<String, Object> reserved = Map.of(
                    "$$focusArea",
                    Area.of(focus),
                    "$$indicatedNodes",
                    Area.of(port(links)),
                    "$$indicatedTime",
                    10 * CALM_READINGS,
                    "$$endTime",
                    10 * CALM_READINGS + 11);
            ProcessingContext context = new ProcessingContext(knowledge, reserved, new HashMap<>()) {
                @Override
                public Window readings(String node, String measurement) {
                    assertThat(focus).contains(node);
                    return node.contains("interface") ? loads(node, rises) : new Samples();
                }
            };
            Trail trail = Trail.follow(context, Gauge.ofLoad(context, new HashMap<>()), "node:V", 5, 0.1);
            if (!focus.addAll(trail.getPending())) {
                return trail;
            }
        }
    }

    private static Samples loads(String node, String rises) {
        String rise = Arrays.stream(rises.split(" "))
                .filter(each -> port(each).equals(node))
                .map(each -> each.substring("AB=".length()))
                .findFirst()
                .orElse("0");
        if (rise.isEmpty()) {
            return new Samples();
        }
        double[] last = Samples.parse(rise.contains("/") ? rise.replace('/', ' ') : rise + " " + rise)
                .values();
        return new Samples(DoubleStream.concat(Arrays.stream(new double[CALM_READINGS]), Arrays.stream(last))
                .map(value -> value + 200)
                .toArray());
    }

    private static String port(String letters) {
        return "node:interface_" + letters.charAt(0) + "_" + letters.charAt(1);
    }

    private static String letters(Collection<String> routers) {
        return routers.stream().map(router -> router.replace("node:", "")).collect(Collectors.joining());
    }
}
