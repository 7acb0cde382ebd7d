package org.fovea.knowledge.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.util.IsoMatcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanonicalTurtleTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":a :has [ a :Flow ], [ a :Flow ], [ a :Heat ] . :b :has [ a :Flow ] .",
                ":a :has _:shared . :b :has _:shared . _:shared :at [ :lat 1 ] .",
                "_:a :next _:b . _:b :next _:c . _:c :next _:a . _:x :next _:x .",
                "[] :has [ :has [ :size 1 ] ], [ :has [ :size 1 ] ], [ :has [ :size 1 ] ] .",
                ":a :list (1 1 1 1 1 1 (1 1) 1) .",
                "_:a :next _:b {| :size 2 |} . _:b :size 1 .",
                ":a :is 1.50, 01, 1e0, '1.'^^<http://www.w3.org/2001/XMLSchema#decimal>, true, 'x'@de-CH, 'x'@ar--rtl .",
                "<urn:t#a.> <urn:t#-b/c> '''two\nlines \" \\\\ \\u0000 ü 😀''', <urn:t#a%20b>, <urn:t#a\\u0020b>, <urn:t#> ."
            })
    void sameDataGivesSameBytesAndReadsBack(String turtle) {
        assertCanonical(turtle);
    }

    @Test
    void soDoRandomTangles() {
        for (int trial = 0; trial < 60; trial++) {
            StringBuilder turtle = new StringBuilder();
            for (int triple = random.nextInt(12); triple >= 0; triple--) {
                turtle.append(term() + " :p" + random.nextInt(2) + " " + term() + " .\n");
            }
            assertCanonical(turtle.toString());
        }
    }

    private String term() {
        return random.nextInt(5) == 0 ? ":n" + random.nextInt(2) : "_:b" + random.nextInt(8);
    }

    private void assertCanonical(String turtle) {
        String first = write(turtle);

        assertThat(IsoMatcher.isomorphic(parse(first), parse(turtle))).as(first).isTrue();
        for (int again = 0; again < 2; again++) {
            assertThat(write(turtle)).isEqualTo(first);
        }
    }

    /** Each parse gives the blank nodes new labels. */
    private String write(String turtle) {
        List<Triple> triples = new ArrayList<>(parse(turtle).find().toList());
        triples.add(triples.get(0));
        Collections.shuffle(triples, random);
        Map<String, String> prefixes = new HashMap<>(Map.of("", "urn:t#", "t", "urn:t#", "not one", "urn:x#"));
        return new String(new CanonicalTurtle(prefixes).write(triples), UTF_8);
    }

    private static Graph parse(String turtle) {
        return RDFParser.fromString("PREFIX : <urn:t#> " + turtle, Lang.TURTLE).toGraph();
    }
}
