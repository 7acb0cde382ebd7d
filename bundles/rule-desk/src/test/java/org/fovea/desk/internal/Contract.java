package org.fovea.desk.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fovea.web.internal.Client;

/** The description that the server gives of itself. */
final class Contract {
    private final JsonNode description;

    Contract(Client client) {
        description = client.get("/api/openapi.json").is(200).json();
        description
                .findParents("properties")
                .forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
    }

    /** Those of rule management. */
    List<String> routes() {
        List<String> routes = new ArrayList<>();
        description
                .get("paths")
                .forEachEntry((path, methods) -> methods.fieldNames()
                        .forEachRemaining(method -> routes.add(method.toUpperCase(Locale.ROOT) + " " + path)));
        routes.removeIf(route -> !route.contains(" /api/desk"));
        return routes;
    }

    /** A success must have the status and exactly the members that are described. */
    void check(String route, Client.Answer answer) {
        if (answer.status() >= 300) {
            return;
        }
        String method = answer.response().request().method().toLowerCase(Locale.ROOT);
        JsonNode response = description.get("paths").get(route).at("/" + method + "/responses/" + answer.status());
        assertThat(response.isObject()).as("%s %s", route, answer.status()).isTrue();
        if (answer.status() != 204) {
            ObjectNode schema = response.at("/content/application~1json/schema").deepCopy();
            schema.set("components", description.get("components"));
            assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
                            .getSchema(schema)
                            .validate(answer.json()))
                    .as("%s: %s", route, answer.text())
                    .isEmpty();
        }
    }
}
