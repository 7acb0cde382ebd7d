package org.fovea.telco.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.api.template.ProcessingContext;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrailTest {
    @TempDir
    Path folder;

    /** Routers are letters, and V is attacked from A. "AB=900" is a rise of 900 into A from B. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a plain path             | VA AB BE BF       | EF | VA=2000 AB=2000 BE=2000                   | E  | ''
            branches of two depths   | VA AE AB BC CF    | EF | VA=2000 AE=900 AB=1100 BC=1100 CF=1100    | EF | ''
            an edge that also relays | VA AE EF          | EF | VA=2000 AE=2000 EF=1000                   | EF | ''
            an edge that only relays | VA AE EF          | EF | VA=2000 AE=2000 EF=1950                   | F  | ''
            paths that part and meet | VA AB AC BD CD DE | E  | VA=2000 AB=1000 AC=1000 BD=1000 CD=1000 DE=2000 | E | ''
            a detour beside the path | VA AD AB BC CD DE DF | EF | VA=2000 AD=1000 AB=1000 BC=1000 CD=1000 DE=1000 DF=1000 | EF | ''
            a lost trail             | VA AB BE          | E  | VA=2000 AB=2000                           | '' | B
            one branch lost          | VA AE AB BF       | EF | VA=2000 AE=1000 AB=1000                   | E  | B
            a loop with a way in     | VA AB BC CA BE    | E  | VA=2000 AB=3000 BC=1000 CA=1000 BE=2000   | E  | ''
            a loop without one       | VA AB BC CA AE    | E  | VA=2000 AB=2000 BC=2000 CA=2000           | '' | A
            another attack crosses   | VA AE AF AW       | EF | VA=2000 AE=2000 AF=5000                   | E  | ''
            answers flow back        | VA AE             | E  | VA=2000 AV=2000 AE=2000 EA=2000           | E  | ''
            no router marked as edge | VA AB BC          | '' | VA=2000 AB=2000                           | B  | ''
            """)
    void findsWhereASurgeCameFrom(String what, String links, String edges, String rises, String origins, String lostAt)
            throws IOException {
        Trail trail = trace(network(links, edges), rises);
        assertThat(letters(trail.getOrigins())).isEqualTo(origins);
        assertThat(letters(trail.getLostAt())).isEqualTo(lostAt);
    }

    @Test
    void listsInterfacesHopByHopWithTheLargestBranchFirst() throws IOException {
        Trail trail = trace(network("VA AE AB BF", "EF"), "VA=700 VA=2000 AB=800 AE=1200 BF=800");
        assertThat(trail.getInterfaces()).containsExactly(port("VA"), port("AE"), port("AB"), port("BF"));
    }

    @Test
    void withoutASurgeAtTheAttackedInterfaceThereIsNoTrail() throws IOException {
        assertThat(trace(network("VA AE", "E"), "AE=2000").getInterfaces()).isEmpty();
    }

    @Test
    void aSurgeSurvivesItsCodec() {
        SurgeCodec codec = new SurgeCodec();
        assertThat(codec.decode(codec.encode(new Surge("a", 1.5)))).isEqualTo(new Surge("a", 1.5));
    }

    /** Shows the trail only the surges that it has asked for, as the template does. */
    private static Trail trace(ProcessingContext context, String rises) {
        List<String> attacked = List.of(port("VA"));
        Set<String> examined = new HashSet<>(attacked);
        while (true) {
            List<Surge> seen = new ArrayList<>();
            for (String rise : rises.split(" ")) {
                if (examined.contains(port(rise))) {
                    seen.add(new Surge(port(rise), Double.parseDouble(rise.substring(3))));
                }
            }
            Trail trail = Trail.follow(context, attacked, examined, seen, 300, 0.1);
            if (!examined.addAll(trail.getPending())) {
                assertThat(trail.getPending()).isEmpty();
                return trail;
            }
        }
    }

    private ProcessingContext network(String links, String edges) throws IOException {
        List<Path> tables = List.of(
                Files.writeString(
                        folder.resolve("links.csv"), "source,target\n" + links.replaceAll("(\\w)(\\w) ?", "$1,$2\n")),
                Files.writeString(folder.resolve("nodes.csv"), "id,type\n" + edges.replaceAll("\\w", "$0,edge\n")));
        return new ProcessingContext(new JenaKnowledgeBase().load(tables), Map.of(), new HashMap<>());
    }

    private static String port(String letters) {
        return "node:interface_" + letters.charAt(0) + "_" + letters.charAt(1);
    }

    private static String letters(Collection<String> routers) {
        return routers.stream().map(router -> router.replace("node:", "")).collect(Collectors.joining());
    }
}
