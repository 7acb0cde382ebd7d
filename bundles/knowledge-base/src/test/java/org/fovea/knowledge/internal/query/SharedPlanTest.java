package org.fovea.knowledge.internal.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.util.NodeFactoryExtra;
import org.fovea.api.source.Document;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.knowledge.internal.graph.JenaStart;
import org.fovea.knowledge.internal.load.KnowledgeFiles;
import org.fovea.knowledge.internal.spatial.Positions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A plan with stand-ins, run directly or not, must give the rows that Jena gives for the values themselves. */
class SharedPlanTest {
    private static final String PLANT = """
            PREFIX : <urn:t#> PREFIX fsp: <urn:fovea:model#>
            :a a :Pump ; :next :b, :c ; :size 2 ; :name "pump" ; :lat 0 ; :lon 0 ; :parts (:b :c) .
            :b a :Valve ; :next :c ; :size 2.0 ; :name "p.*" ; :lat 0 ; :lon 0.00001 .
            :c a :Valve ; :next :a ; :size 3.5 ; :lat 1 ; :lon 1 ; :on true .
            :b :like :b .
            :a :next :b {| :size 2 |} .
            """;
    private static final List<String> VALUES = List.of(
            "<urn:t#a>",
            "<urn:t#b>",
            "<urn:t#next>",
            "<http://jena.apache.org/ARQ/list#member>",
            "2",
            "3.50",
            "'pump'",
            "'p.*'",
            "'('",
            "true");

    private static QueryCompiler compiler;
    private static QueryRunner runner;

    @BeforeAll
    static void load() {
        JenaStart.ensure();
        KnowledgeFiles.Content content =
                KnowledgeFiles.read(List.of(new Document("plant.ttl", PLANT.getBytes(UTF_8))), List.of());
        compiler = new QueryCompiler(content.prefixes(), true);
        runner = new QueryRunner(content.graph(), new Positions(content.graph()));
    }

    static Stream<String> queries() {
        return """
                ?x :next ?VALUE . ?VALUE :size ?y
                :a :parts ?list . ?list ?x ?VALUE
                ?x :next+ ?VALUE . ?VALUE (:next|^:next)/:size ?y
                ?VALUE :next* ?x
                ?VALUE ?p ?o . ?o ?p ?VALUE . ?s ?x ?s2
                ?VALUE ?p ?VALUE . ?x ?q ?o
                ?s :size ?VALUE . ?t :size ?VALUE . ?t :next ?x
                SELECT DISTINCT ?VALUE { ?VALUE ?p ?o . ?x ?p ?other }
                SELECT * { ?x ?p ?VALUE }
                ?VALUE :size ?s { BIND(?x AS ?s) } UNION { BIND(1/0 AS ?s) FILTER(?y) }
                ?s a ?k OPTIONAL { ?s :name ?VALUE } OPTIONAL { ?s :size ?VALUE OPTIONAL { ?s :next ?x } }
                ?x :next ?n . ?n :size ?size . ?VALUE fsp:withinDistance (?n ?size)
                ?VALUE fsp:withinDistance (?x ?y) ; a :Valve
                ?VALUE a :Valve . ?VALUE fsp:nearest (?x ?y)
                ?x fsp:withinBox (:a ?y) BIND(?x AS ?VALUE)
                { BIND(?x AS ?VALUE) } UNION { ?VALUE fsp:nearest (?x 1) } ?VALUE a ?kind
                ?VALUE ?p ?o FILTER(?o = ?x && ?VALUE != ?y)
                ?VALUE ?p ?o FILTER(?o = ?x) FILTER(?o = ?y)
                ?VALUE ?p ?o FILTER(sameTerm(?o, ?x) || ?o = ?y)
                ?VALUE ?p ?o FILTER(?o IN (?x, ?y, :a))
                ?VALUE ?p ?o FILTER(?o NOT IN (?x, ?y))
                ?VALUE :size ?s FILTER(?s < ?x + ?y)
                ?VALUE a :Pump FILTER(?x = ?y || isLiteral(?x))
                ?VALUE a :Pump FILTER(BOUND(?x) && DATATYPE(?y) = xsd:integer)
                ?VALUE :name ?n FILTER(REGEX(?n, ?x) || ?VALUE = ?y)
                ?s :name ?n BIND(REPLACE(?n, ?x, STR(?y)) AS ?VALUE)
                ?VALUE a ?k FILTER(fsp:distance(?VALUE, ?x) < ?y)
                ?s a ?k OPTIONAL { ?s :next ?x ; :size ?size FILTER(?size > ?y) } BIND(COALESCE(?size, ?x) AS ?VALUE)
                ?VALUE a ?k OPTIONAL { ?t :size ?n OPTIONAL { ?VALUE :next ?x } FILTER(?n = ?y) } FILTER(BOUND(?t))
                ?VALUE a ?k FILTER NOT EXISTS { ?VALUE :next ?x FILTER EXISTS { ?x :size ?n FILTER(?n >= ?y) } }
                ?VALUE a ?k MINUS { ?VALUE ?p ?x }
                ?VALUE :size ?s { SELECT ?s { ?x :size ?s FILTER(?s != ?y) } }
                VALUES ?s { :a :b } BIND(IF(?s = ?x, ?y, CONCAT(STR(?x), "!")) AS ?VALUE)
                <<?x :next ?VALUE>> :size ?y
                SELECT ?VALUE { ?VALUE :size ?s } ORDER BY ABS(?s - ?x) DESC(?VALUE = ?y) LIMIT 2
                SELECT DISTINCT ?VALUE { ?VALUE :size ?s } ORDER BY DESC(EXISTS { ?VALUE ?p ?o FILTER(?o = ?x) }) LIMIT 1
                SELECT ?VALUE { ?VALUE :size ?s } ORDER BY DESC(?s * ?x)
                SELECT (SUM(?s * ?x + ?y) AS ?VALUE) { ?n :size ?s }
                SELECT (GROUP_CONCAT(STR(?o)) AS ?VALUE) { ?x ?p ?o } GROUP BY (?o = ?y)
                SELECT ?VALUE { ?VALUE :next ?o } GROUP BY ?VALUE HAVING (COUNT(?o) >= ?x) (?VALUE != ?y)
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("queries")
    void givesTheSameRowsForAllValues(String text) {
        QueryCompiler.Outcome outcome = compiler.compile(Snippet.of(new SourceFile("query", text)));
        CompiledQuery query = outcome.query();
        assertThat(query).as("%s", outcome.diagnostics()).isNotNull();
        List<Object> answers = new ArrayList<>();
        for (String x : VALUES) {
            for (String y : text.contains("?y") ? VALUES : List.of("0")) {
                Map<Var, Node> values = Map.of(
                        Var.alloc("x"), NodeFactoryExtra.parseNode(x), Var.alloc("y"), NodeFactoryExtra.parseNode(y));
                Object own = attempt(() -> byJena(query, values));

                assertThat(attempt(() -> runner.run(query, values)))
                        .as("?x = %s, ?y = %s", x, y)
                        .isEqualTo(own);
                answers.add(own);
            }
        }
        assertThat(answers).anyMatch(answer -> answer instanceof List<?> rows && !rows.isEmpty());
    }

    @Test
    void soDoRandomPatterns() {
        Random random = new Random(1);
        int answered = 0;
        for (int trial = 0; trial < 400; trial++) {
            String text = "?VALUE a ?k . " + group(random, 2);
            CompiledQuery query =
                    compiler.compile(Snippet.of(new SourceFile("query", text))).query();
            Map<Var, Node> values =
                    Map.of(Var.alloc("x"), NodeFactoryExtra.parseNode(pick(random, "<urn:t#a>", "<urn:t#c>", "3.5")));
            if (query != null && attempt(() -> byJena(query, values)) instanceof List<?> own) {
                assertThat(new ArrayList<Object>(runner.run(query, values)))
                        .as(text)
                        .containsExactlyInAnyOrderElementsOf(own);
                answered += own.isEmpty() ? 0 : 1;
            }
        }
        assertThat(answered).isGreaterThan(100);
    }

    private static String group(Random random, int depth) {
        StringBuilder group = new StringBuilder();
        for (int part = random.nextInt(3); part >= 0; part--) {
            String a = pick(random, "?VALUE", "?u", "?v", "?x");
            String b = pick(random, "?VALUE", "?u", "?v", "?w", "?x", ":c");
            group.append(
                    switch (random.nextInt(depth == 0 ? 6 : 11)) {
                        case 0, 1, 2 -> a + pick(random, " :next ", " :like ", " ^:next ") + b + " . ";
                        case 3 ->
                            "FILTER(" + a + pick(random, " = ", " != ") + b + pick(random, ") ", " || !BOUND(?u)) ");
                        case 4 -> "BIND(" + a + " AS ?w) ";
                        case 5 -> a + " fsp:nearest (" + pick(random, ":a", ":c") + " 1) . ";
                        case 6, 7 -> "OPTIONAL { " + group(random, depth - 1) + "} ";
                        case 8 -> "{ " + group(random, depth - 1) + "} UNION { " + group(random, depth - 1) + "} ";
                        case 9 -> "FILTER NOT EXISTS { " + group(random, depth - 1) + "} ";
                        default -> "{ " + group(random, depth - 1) + "} ";
                    });
        }
        return group.toString();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static List<Node> byJena(CompiledQuery query, Map<Var, Node> values) {
        try (Stream<Binding> rows = runner.rows(query, values)) {
            return rows.map(row -> row.get("VALUE")).filter(Objects::nonNull).toList();
        }
    }

    private static Object attempt(Supplier<List<Node>> query) {
        try {
            return query.get();
        } catch (RuntimeException e) {
            return e.toString();
        }
    }
}
