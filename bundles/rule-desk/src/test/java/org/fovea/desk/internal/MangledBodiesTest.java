package org.fovea.desk.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.fovea.web.internal.Client;
import org.fovea.web.internal.Client.Answer;
import org.junit.jupiter.api.Test;

/** A sound body with one part replaced is refused in words, or else can be read back, also after a restart. */
class MangledBodiesTest extends Office {
    private static final int ROUNDS = Integer.getInteger("fovea.rounds", 100);
    private static final String ODD = """
            [null, "", " ", "a.b", "{x", "{host}", "é😀", "1e3", "host", "notify", -1, 2.5, 9223372036854775807, true,
             [], [[]], [1, "a"], {}, {"": {}}, {"constant": {}}, {"output": "kind"}, {"expression": "("}]""";

    private final Random random = new Random(9);

    @Test
    void rulesAndBlocks() throws IOException {
        Client admin = as("admin");
        String rule = with(draft("slower-job", """
                {'action': 'notify', 'inputs': {'message': {'concat': [{'constant': 'on '}, {'output': 'host'}]}},
                 'conditions': [{'output': 'kind', 'operator': 'equal', 'value': {'constant': 'A'}},
                                {'expression': 'host == kind', 'exception': true}]}"""), """
                'inputs': {'limit': 2}, 'state': 'scheduled', 'zone': 'UTC', 'description': 'd',
                'schedule': [{'weekdays': ['sunday']}, {'from': '2012-02-29T16:08', 'to': '2012-03-01T00:00'}]""");
        ObjectNode blocks =
                ((ObjectNode) admin.get(BLOCKS).json()).retain("patterns", "actions", "prepared", "templates");

        for (int round = 0; round < ROUNDS; round++) {
            String draft = mangled(Client.JSON.readTree(rule)).toString();
            takenOrRefused(admin.post(JOBS + "/rule-check", draft), draft);
            takenOrRefused(admin.post(RULES, draft), draft);
        }
        for (int round = 0; round < ROUNDS; round++) {
            String body = with(
                    mangled(blocks.deepCopy()).toString(),
                    "'version': " + admin.get(BLOCKS).is(200).at("/version"));
            takenOrRefused(admin.put(BLOCKS, body), body);
            admin.get(JOBS + "/spaces/runtime").is(200);
        }
        job("db1", "A", 3);
        List<String> sentences = column(admin.get(RULES).is(200).json(), "/sentence");
        JsonNode edited = admin.get(BLOCKS).json();
        restart();

        assertThat(column(as("admin").get(RULES).json(), "/sentence"))
                .hasSizeGreaterThan(1)
                .isEqualTo(sentences);
        assertThat(as("admin").get(BLOCKS).json()).isEqualTo(edited);
    }

    private static void takenOrRefused(Answer answer, String body) {
        assertThat(answer.status()).as("%s: %s", body, answer.text()).isIn(200, 201, 400, 404);
    }

    private JsonNode mangled(JsonNode body) throws IOException {
        List<Consumer<JsonNode>> places = new ArrayList<>();
        collect(body, places);
        JsonNode odd = Client.JSON.readTree(ODD);
        places.get(random.nextInt(places.size())).accept(odd.get(random.nextInt(odd.size())));
        return body;
    }

    private static void collect(JsonNode node, List<Consumer<JsonNode>> places) {
        if (node instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(name -> places.add(value -> object.set(name, value)));
        } else if (node instanceof ArrayNode array) {
            places.add(array::add);
        }
        node.forEach(child -> collect(child, places));
    }
}
