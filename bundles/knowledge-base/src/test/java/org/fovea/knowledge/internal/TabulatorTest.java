package org.fovea.knowledge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TabulatorTest {
    private final Knowledge knowledge = new JenaKnowledgeBase()
            .read(List.of(new Document(
                    "k.ttl", "PREFIX t: <urn:t#> t:a t:size 1, 2 ; t:name 'A' . t:b t:size 3 .".getBytes(UTF_8))));

    @Test
    void aPatternGivesAllItsVariables() {
        Knowledge.Table table =
                knowledge.table("?node t:size ?size OPTIONAL { ?node t:name ?name } FILTER(?size > 1)", 9);

        assertThat(table.columns()).containsExactly("node", "size", "name");
        assertThat(table.rows()).containsExactly(List.of("t:a", 2L, "A"), Arrays.asList("t:b", 3L, null));
    }

    @Test
    void theLowerOfTwoLimitsHolds() {
        assertThat(knowledge.table("SELECT * { ?s ?p ?o } LIMIT 3", 2).rows()).hasSize(2);
        assertThat(knowledge.table("SELECT * { ?s ?p ?o } LIMIT 1", 2).rows()).hasSize(1);
    }

    @Test
    void everyHavingConditionCounts() {
        String query = "SELECT ?VALUE { ?VALUE t:size ?n } GROUP BY ?VALUE HAVING (SUM(?n) = ?sum) (COUNT(?n) = 1)";

        assertThat(Fixtures.select(knowledge, query, Map.of("sum", 3))).containsExactly("t:b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '                         | the query is empty
            ASK { ?s ?p ?o }            | ASK gives no table
            ?s x:p ?o                   | query:1:4: unknown prefix x:
            $${{node}} ?p ?o            | only a template fills in placeholders
            ?n fsp:nearest (?centre 1)  | the query failed: ?centre needs a value
            """)
    void saysWhatIsWrong(String query, String message) {
        assertThatThrownBy(() -> knowledge.table(query, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
