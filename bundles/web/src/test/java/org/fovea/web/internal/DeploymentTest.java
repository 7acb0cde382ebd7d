package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeploymentTest extends Site {
    @Test
    void whatIsPutCanBeReadReplacedAndRemoved() {
        Frost.deploy(admin);
        assertThat(admin.get("/api/templates/greenhouse.sptl").text()).isEqualTo(Frost.TEMPLATE);
        assertThat(admin.get("/api/knowledge/nodes.csv").text()).isEqualTo(Frost.NODES);

        admin.put("/api/knowledge/nodes.csv", Frost.NODES).is(200);
        Client.Answer replaced = admin.put("/api/templates/greenhouse.sptl?cold=2.5&$$reach=20", Frost.TEMPLATE)
                .is(200);
        assertThat(replaced.at("/template")).isEqualTo("frost");
        assertThat(replaced.json().get("parameters")).hasToString("{\"cold\":\"2.5\",\"reach\":\"20\"}");
        assertThat(admin.get("/api/templates").json()).containsExactly(replaced.json());

        admin.delete("/api/templates/greenhouse.sptl").is(204);
        admin.delete("/api/templates/greenhouse.sptl").is(404);
        admin.delete("/api/knowledge/nodes.csv").is(204);
        admin.get("/api/knowledge/nodes.csv").is(404);
    }

    @Test
    void aTemplateWaitsForItsKnowledgeAndSaysSo() {
        Client.Answer waiting =
                admin.put("/api/templates/my%20frost", Frost.TEMPLATE).is(202);
        assertThat(waiting.at("/status")).isEqualTo("waiting");
        assertThat(waiting.at("/reason")).isNotBlank();

        admin.put("/api/knowledge/nodes.csv", Frost.NODES).is(201);
        assertThat(admin.get("/api/templates/my%20frost/status").at("/status")).isEqualTo("active");
    }

    @Test
    void aFaultyTemplateGivesItsPlaceAndTheOldOneRunsOn() {
        Frost.deploy(admin);
        Client.Answer refused = admin.put("/api/templates/greenhouse.sptl", "name \"frost\";\n\n  nonsense;")
                .is(400);

        assertThat(refused.at("/message")).startsWith("greenhouse.sptl:3:3: ");
        assertThat(Stream.of("position", "file", "line", "column").map(field -> refused.at("/diagnostics/0/" + field)))
                .containsExactly("greenhouse.sptl:3:3", "greenhouse.sptl", "3", "3");
        assertThat(admin.get("/api/templates/greenhouse.sptl").text()).isEqualTo(Frost.TEMPLATE);
        assertThat(admin.get("/api/templates").at("/0/status")).isEqualTo("active");
    }

    @Test
    void whatCannotBeDeployedIsRefused() {
        assertThat(admin.put("/api/knowledge/field", "<a> <b> <c> .\n<a> <b> .")
                        .is(400)
                        .at("/message"))
                .startsWith("field:2:");
        assertThat(admin.put("/api/knowledge/field", "").is(400).at("/error")).isEqualTo("empty-body");
        admin.put("/api/knowledge/a%2Fb", "<a> <b> <c> .").is(400);
        admin.with("Content-Type", "text/csv")
                .put("/api/knowledge/field", Frost.NODES)
                .is(415);
        admin.with("Content-Type", "multipart/form-data; boundary=x")
                .put("/api/templates/t", "--x")
                .is(415);
        assertThat(admin.put("/api/templates/t?colt=1", Frost.TEMPLATE).is(400).at("/message"))
                .contains("colt");

        assertThat(admin.get("/api/knowledge").json()).isEmpty();
        assertThat(admin.get("/api/templates").json()).isEmpty();
    }
}
