package org.fovea.knowledge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.knowledge.internal.Fixtures.snippet;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.TemplateException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private final Knowledge knowledge = Fixtures.load();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ?VALUE a smartgrd:device              | 1:10: unknown prefix smartgrd: [unknown-prefix]  | did you mean smartgrid:?
            ?value a ?type                        | 1:1: the query has no ?VALUE [missing-value]     | write ?value in capitals
            SELECT ?type { ?VALUE a ?type }       | 1:1: the query does not select ?VALUE [missing-value] |
            $${{node}} a ?VALUE ?more             | 1:21: unexpected ?more in SPARQL [sparql-syntax] |
            ?VALUE a ?b $${{node}}                | 1:13: unexpected $${{node}} in SPARQL [sparql-syntax] |
            ?VALUE a                              | 1:9: the SPARQL ends too early [sparql-syntax]   |
            SELECT ?VALUE { ?VALUE a ?b           | 1:28: the SPARQL ends too early [sparql-syntax]  |
            ?VALUE a ~                            | 1:10: unexpected ~ in SPARQL [sparql-syntax]     |
            $$node a ?VALUE                       | 1:1: this is not a placeholder [bad-placeholder] | in a query, write $${{name}}
            DROP ALL                              | 1:1: DROP would change the knowledge, which is read-only [sparql-update] |
            ASK { ?a ?b ?c }                      | 1:1: ASK gives no ?VALUE [sparql-form]           | write a graph pattern or a SELECT
            SELECT * FROM <urn:a> { ?VALUE a ?b } | 1:10: FROM is not allowed: all knowledge forms one graph [sparql-dataset] |
            BIND(rand() AS ?VALUE)                | 1:6: RAND would give other results in every run [sparql-unrepeatable] |
            BIND(fsp:distanse(?a, ?b) AS ?VALUE)  | 1:6: there is no function fsp:distanse [unknown-function] | did you mean fsp:distance?
            SELECT * { ?VALUE a ?b } ORDER BY <java:a.B>(?b) | 1:35: there is no function java:a.B [unknown-function] |
            SELECT (SUM(<java:a.B>(1)) AS ?VALUE) {} | 1:13: there is no function java:a.B [unknown-function] |
            ?VALUE a ?b FILTER EXISTS { ?b <java:a.B> ?c } | 1:32: there is no function java:a.B [unknown-function] |
            ?VALUE fsp:withinbox (?a 1)           | 1:8: warning: the model has no property withinbox [unknown-term] | did you mean withinBox?
            ?VALUE a '$${{x}}'                    | 1:10: warning: a placeholder between quotes is plain text and is not filled in [quoted-placeholder] | leave out the quotes
            ?VALUE fsp:nearest 3                  | 1:8: fsp:nearest takes (centre count), where the centre is a node, or a latitude and a longitude [spatial-arguments] |
            """)
    void namesTheFaultAndItsPlace(String query, String expected, String suggestion) {
        assertThat(knowledge.check(snippet(query))).singleElement().satisfies(found -> {
            assertThat(found).hasToString("t.sptl:" + expected);
            assertThat(found.suggestion()).isEqualTo(suggestion);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?VALUE telco:service 'SERVICE from now' . ?from a ?now # DELETE",
                "?VALUE rdfs:label 'x'@add FILTER(?a < 3 && ?b > xsd:double('4'))",
                "PREFIX my.own: <urn:x#>\nSELECT ?VALUE { ?VALUE my.own:p $${{ $$x }}. }"
            })
    void acceptsWordsThatOnlyLookForbidden(String query) {
        assertThat(knowledge.check(snippet(query))).isEmpty();
    }

    @Test
    void reportsAllFaultsAtTheTemplatesOwnLines() {
        String template = "x from sparql \"\r\n\t?VALUE a one:b .\r\n\tSERVICE ?s { $${{n}} two:p ?c ?d }\";";
        Snippet query = Snippet.of(new SourceFile("t.sptl", template), 15, template.length() - 2);
        assertThat(knowledge.check(query))
                .extracting(found -> found.position() + " " + found.code())
                .containsExactly(
                        "t.sptl:2:11 unknown-prefix",
                        "t.sptl:3:2 sparql-service",
                        "t.sptl:3:23 unknown-prefix",
                        "t.sptl:3:32 sparql-syntax");
    }

    @Test
    void blanksPastedFromADocumentAreBlanks() {
        assertThat(knowledge.check(snippet("\u00A0?VALUE\u2003a\u000B?type"))).isEmpty();
        assertThat(knowledge.check(snippet("\u00A0VALUE a ?type")))
                .extracting(Diagnostic::code)
                .containsExactly("missing-value", "sparql-syntax");
    }

    @Test
    void withoutKnowledgeUnknownPrefixesAreTakenOnTrust() {
        Knowledge unknown = new JenaKnowledgeBase().unknown();
        assertThat(unknown.isKnown()).isFalse();
        assertThat(unknown.check(snippet("?VALUE a plant:Pump"))).isEmpty();
    }

    @Test
    void refusesDeepNesting() {
        assertThat(knowledge.check(snippet("{".repeat(5000) + "?VALUE a ?b" + "}".repeat(5000))))
                .extracting(Diagnostic::toString)
                .containsExactly("t.sptl:1:51: the query is nested more than 50 levels deep [nested-too-deeply]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PREFIX a <urn:a#>     | 8
            PREFIX a: urn:a       | 11
            PREFIX a:             | 10
            @prefix a: <urn:a#> . | 1
            """)
    void refusesMalformedPrefixDeclarations(String declarations, int column) {
        assertThatThrownBy(() -> knowledge.withPrefixes(snippet(declarations)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("t.sptl:1:" + column + ": not a prefix declaration");
    }

    @Test
    void damagedQueriesAreAnsweredOrRefusedButNeverCrash() {
        String sound = "PREFIX a: <urn:a#> SELECT ?VALUE { $${{x}} a:p/a:q [ a 'b' ] . ?VALUE fsp:nearest (?x 2)"
                + " FILTER(?x < 1.5 && REGEX(?x, 'a')) } ORDER BY ?x LIMIT 2";
        List<String> splinters = List.of("", "{", "}", "(", "\"", "\\", "\\u00", "$$", "<", ":", "#", "\n", "PREFIX ");
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            int from = random.nextInt(sound.length());
            int to = Math.min(sound.length(), from + random.nextInt(round % 10 == 0 ? 200 : 6));
            String query =
                    sound.substring(0, from) + splinters.get(random.nextInt(splinters.size())) + sound.substring(to);
            boolean faulty = knowledge.check(snippet(query)).stream().anyMatch(Diagnostic::isError);
            try {
                knowledge.select(query, Map.of("x", "<urn:a#x>"), name -> 1);
                assertThat(faulty).as(query).isFalse();
            } catch (TemplateException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 1450);
    }
}
