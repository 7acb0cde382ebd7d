package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.Route;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OpenApiTest extends Site {
    private JsonNode description;

    @BeforeEach
    void fetch() {
        description = admin.get("/api/openapi.json").is(200).json();
    }

    @Test
    void aParserFindsNoFault() {
        ParseOptions options = new ParseOptions();
        options.setValidateInternalRefs(true);
        SwaggerParseResult parsed = new OpenAPIV3Parser().readContents(description.toString(), null, options);

        assertThat(parsed.getMessages()).isEmpty();
        assertThat(parsed.getOpenAPI().getInfo().getVersion())
                .isEqualTo(admin.get("/health").header("Fovea-Version"));
    }

    @Test
    void itDescribesExactlyTheRoutesTheirRolesAndTheirParameters() {
        List<String> described = new ArrayList<>();
        description
                .get("paths")
                .forEachEntry((path, methods) ->
                        methods.forEachEntry((method, operation) -> described.add(method.toUpperCase(Locale.ROOT) + " "
                                + path + " " + operation.get("x-role").asText() + " " + query(operation))));

        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(server.routes().stream()
                        .map(route -> route.method() + " " + route.path() + " " + Json.word(route.access()) + " "
                                + route.parameters().stream()
                                        .filter(name -> !name.equals(Route.ANY_PARAMETER))
                                        .toList())
                        .toList());
    }

    @Test
    void realAnswersFitTheirSchemasAndHaveNoOtherFields() throws IOException {
        check("/api/knowledge/{name}", admin.put("/api/knowledge/nodes.csv", Frost.NODES));
        check("/api/templates/{name}", admin.put("/api/templates/frost", "nonsense"));
        check("/api/templates/{name}", admin.put("/api/templates/frost", Frost.TEMPLATE));
        check(
                "/api/applications/{name}",
                admin.put("/api/applications/a", "waits").is(202));
        check("/api/eml/{name}", admin.put("/api/eml/e", "<EML/>").is(202));
        check(
                "/api/pipelines/{name}",
                admin.put(
                                "/api/pipelines/p",
                                "sum readings:temperature 60 total\nlog readings:temperature\nlog results:none")
                        .is(201));
        check("/api/events", admin.post("/api/events", Frost.events(0, 30) + "x,bed1,temperature,1"));
        check("/api/watermark", admin.post("/api/watermark", "{\"time\": 400}"));
        check("/api/mutes", admin.post("/api/mutes", "{\"nodes\": [\"bed1\"], \"duration\": 3600}"));
        check("/api/areas", admin.get("/api/areas"));
        check("/api/situations/{template}/{number}/close", admin.post("/api/situations/frost/2/close", ""));
        admin.post("/api/watermark", "{\"time\": 500}").is(200);

        check(
                "/api/session",
                stranger.post("/api/session", "{\"password\": \"" + adminToken() + "\"}")
                        .is(201));
        check("/api/check", admin.post("/api/check", "nonsense").is(200));
        check("/api/trial", admin.post("/api/trial", Frost.TEMPLATE).is(200));
        check("/api/query", admin.post("/api/query", "?bed a ?type").is(200));
        for (Route route : server.routes()) {
            if (route.method().equals("GET") && !route.path().matches(".*(\\{.*|/stream|/metrics|/areas|/)")) {
                check(route.path(), admin.get(route.path()).is(200));
            }
        }
    }

    private void check(String path, Client.Answer answer) throws IOException {
        JsonNode responses = description
                .get("paths")
                .get(path)
                .get(answer.response().request().method().toLowerCase(Locale.ROOT))
                .get("responses");
        JsonNode response = resolve(responses.get(answer.status() < 400 ? "" + answer.status() : "default"));
        ObjectNode schema = response.get("content")
                .get(answer.header("Content-Type"))
                .get("schema")
                .deepCopy();
        schema.set("components", description.get("components").deepCopy());
        closeObjects(schema);

        assertThat(answer.text()).as(path).isNotIn("", "[]\n");
        for (String line : answer.header("Content-Type").endsWith("ndjson")
                ? answer.text().lines().toList()
                : List.of(answer.text())) {
            assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
                            .getSchema(schema)
                            .validate(Client.JSON.readTree(line)))
                    .as("%s: %s", path, line)
                    .isEmpty();
        }
    }

    private static void closeObjects(JsonNode node) {
        node.forEach(OpenApiTest::closeObjects);
        if (node instanceof ObjectNode object && object.has("properties") && !object.has("additionalProperties")) {
            object.put("additionalProperties", false);
        }
    }

    /** The names of the query parameters, but for one that stands for any. */
    private List<String> query(JsonNode operation) {
        return operation
                .path("parameters")
                .valueStream()
                .map(this::resolve)
                .filter(parameter -> parameter.get("in").asText().equals("query") && !parameter.has("explode"))
                .map(parameter -> parameter.get("name").asText())
                .toList();
    }

    private JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? description.at(node.get("$ref").asText().substring(1)) : node;
    }
}
