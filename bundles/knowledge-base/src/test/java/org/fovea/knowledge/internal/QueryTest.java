package org.fovea.knowledge.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fovea.knowledge.internal.Fixtures.select;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.TemplateException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
    private static Knowledge knowledge;

    @BeforeAll
    static void load(@TempDir Path folder) {
        knowledge = Fixtures.turtle(folder, """
                t:p10 a t:Panel ; t:kw 2.50 ; t:row 1 ; t:label "x\\" } ?VALUE ?p ?o { \\"" ; t:next t:p2 .
                t:p2 a t:Panel ; t:kw 7 ; t:row 1 ; t:label "t:absent" ; t:next t:p1 ; t:part [ t:size 3e0 ] .
                t:p1 a t:Panel ; t:kw 4.5 ; t:row 2 ; t:label "$${{x}}" ; t:new true .
                """);
    }

    @Test
    void aPatternGivesItsValuesInNaturalOrder() {
        assertThat(select(knowledge, "?VALUE rdf:type t:Panel. # all of them"))
                .containsExactly("t:p1", "t:p2", "t:p10");
    }

    @Test
    void aSelectKeepsItsOwnOrderAndPrefixes() {
        assertThat(select(knowledge, "PREFIX u: <urn:test#> select ?VALUE { ?VALUE u:kw ?kw } ORDER BY DESC(?kw)"))
                .containsExactly("t:p2", "t:p1", "t:p10");
        assertThat(select(knowledge, "PREFIX u: <urn:test#> ?VALUE u:new true")).containsExactly("t:p1");
    }

    @Test
    void aLimitWithoutOrderKeepsTheFirstInNaturalOrder() {
        assertThat(select(knowledge, "SELECT * { ?VALUE a t:Panel } LIMIT 1 OFFSET 1"))
                .containsExactly("t:p2");
    }

    @Test
    void literalsBecomePlainValues() {
        assertThat(select(knowledge, "?p t:kw|t:new ?VALUE")).containsExactly(2.5, 4.5, 7L, true);
        assertThat(select(knowledge, "SELECT (COUNT(?p) AS ?VALUE) { ?p t:row ?r }", Map.of("r", 1)))
                .containsExactly(2L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "?x", "$$x"})
    void aBindingFillsPlaceholderAndVariable(String key) {
        assertThat(select(knowledge, "$${{x}} t:next ?VALUE . ?x t:row 1", Map.of(key, "t:p10")))
                .containsExactly("t:p2");
    }

    @Test
    void aPlaceholderFromTheContextLeavesTheVariableOfItsNameFree() {
        assertThat(knowledge.select("$${{x}} t:next ?x . ?x t:next ?VALUE", Map.of(), name -> "t:p10"))
                .containsExactly("t:p1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{ SELECT ?VALUE { ?x t:next ?VALUE } }",
                "?VALUE a t:Panel FILTER EXISTS { ?x t:next ?VALUE }",
                "?VALUE a t:Panel MINUS { ?VALUE a t:Panel FILTER NOT EXISTS { ?x t:next ?VALUE } }",
                "OPTIONAL { ?x t:next ?VALUE }",
                "?x t:next+ ?VALUE",
                "BIND(?x AS ?y) ?y t:next ?VALUE",
                "SELECT ?x ?VALUE { ?x t:next ?VALUE }",
                "SELECT * { $${{x}} t:next ?VALUE }",
                "SELECT (MAX(?y) AS ?VALUE) { ?x t:next ?y } GROUP BY ?x",
                "SELECT ?VALUE { ?y t:next ?VALUE } ORDER BY DESC(?y = ?x) LIMIT 1"
            })
    void aBindingReachesEveryPartOfAQuery(String query) {
        assertThat(select(knowledge, query, Map.of("x", "t:p2"))).containsExactly("t:p1");
    }

    @Test
    void textStaysText() {
        String query = "?VALUE t:label $${{text}}";
        assertThat(select(knowledge, query, Map.of("text", "x\" } ?VALUE ?p ?o { \"")))
                .containsExactly("t:p10");
        assertThat(select(knowledge, query, Map.of("text", "t:absent"))).containsExactly("t:p2");
        assertThat(select(knowledge, "?VALUE t:label '$${{x}}'")).containsExactly("t:p1");
    }

    @Test
    void numbersMatchByValue() {
        assertThat(select(knowledge, "?VALUE t:kw ?kw", Map.of("kw", List.of(2.5, 7.0))))
                .containsExactly("t:p2", "t:p10");
        assertThat(select(knowledge, "BIND(?a + 0.2 = 0.3 AS ?VALUE)", Map.of("a", 0.1)))
                .containsExactly(true);
    }

    @Test
    void collectionsGiveTheUnionOverAllCombinations() {
        String query = "?a t:next ?VALUE . ?VALUE t:row ?b";
        assertThat(select(knowledge, query, Map.of("a", Set.of("t:p10", "t:p2"), "b", List.of(1, 2))))
                .containsExactly("t:p1", "t:p2");
        assertThat(select(knowledge, query, Map.of("a", Set.of()))).isEmpty();
    }

    @Test
    void aBlankNodeHasAStableNameAndCanBeBoundAgain() {
        List<Object> parts = select(knowledge, "t:p2 t:part ?VALUE");
        assertThat(parts).containsExactly("_:b1");
        assertThat(select(knowledge, "?part t:size ?VALUE", Map.of("part", parts)))
                .containsExactly(3.0);
    }

    @Test
    void manyThreadsGetTheAnswersOfOne() {
        String query = "?VALUE t:kw ?kw FILTER(?kw > ?least && <http://www.w3.org/2005/xpath-functions#abs>(?kw) > 0)";
        IntStream.range(0, 2000)
                .parallel()
                .forEach(i -> assertThat(select(knowledge, query, Map.of("least", i / 250.0)))
                        .hasSize(i < 625 ? 3 : i < 1125 ? 2 : i < 1750 ? 1 : 0));
    }

    @Test
    void faultsAreTemplateExceptions() {
        assertThatThrownBy(() -> select(knowledge, "?VALUE a tt:Panel"))
                .isInstanceOf(TemplateException.class)
                .hasMessage("unknown prefix tt: (did you mean t:?)");
        assertThatThrownBy(() -> select(knowledge, "$${{x}} a ?VALUE")).hasMessage("$${{x}} is null, or holds a null");
        assertThatThrownBy(() -> select(knowledge, "?x a ?VALUE", Map.of("x", new Object())))
                .hasMessageStartingWith("?x holds a Object; a query takes nodes");
        assertThatThrownBy(() -> select(knowledge, "BIND(1 AS ?x) ?x a ?VALUE", Map.of("x", 2)))
                .isInstanceOf(TemplateException.class);
    }
}
