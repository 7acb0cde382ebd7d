package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.fovea.live.internal.Toy;
import org.junit.jupiter.api.Test;

class ProgramTest extends Site {
    private static final String ORDERS = "log readings:Order/id=TEXT/amount=NUMBER";

    @Test
    void aProgramIsPutReadReplacedAndRemovedUnderItsKindOnly() {
        admin.put("/api/pipelines/orders", ORDERS).is(201);
        Client.Answer replaced =
                admin.put("/api/pipelines/orders?add=2", ORDERS).is(200);

        assertThat(replaced.at("/parameters/add")).isEqualTo("2");
        assertThat(admin.get("/api/pipelines").json()).containsExactly(replaced.json());
        assertThat(admin.put("/api/pipelines/orders", "\nnonsense").is(400).at("/diagnostics/0/position"))
                .isEqualTo("orders:2:1");
        assertThat(admin.put("/api/pipelines/orders?ad=2", ORDERS).is(400).at("/message"))
                .contains("ad");
        assertThat(admin.get("/api/pipelines/orders").text()).isEqualTo(ORDERS);

        assertThat(admin.get("/api/eml").json()).isEmpty();
        admin.put("/api/eml/orders", "<EML/>").is(400);
        admin.get("/api/eml/orders/status").is(404);
        admin.delete("/api/eml/orders").is(404);
        admin.delete("/api/pipelines/orders").is(204);
        admin.get("/api/pipelines/orders").is(404);
    }

    @Test
    void oneWhoseLanguageIsNotInstalledWaitsAndSaysWhere() {
        assertThat(admin.put("/api/eml/e", "<EML/>").is(202).at("/reason")).contains("is not installed", "fovea-eml");
    }

    @Test
    void businessEventsAndFurtherFormatsNeedNoKnowledge() {
        services.decoders().add(new Toy.Tags());
        admin.put("/api/pipelines/orders", ORDERS + "\nlog readings:Level").is(201);

        Client.Answer receipt = admin.post("/api/events", """
                {"time": 1, "type": "Order", "id": 7, "amount": 2}
                {"time": 1, "type": "Order", "amount": "much"}
                {"time": 1, "type": "Ordre"}""").is(200);
        admin.post("/api/events", "time,type,id,amount\n2,Order,008,2.5").is(200);
        admin.with("Content-Type", "application/xml")
                .post("/api/events", "<events>\n3 gauge Level 4")
                .is(200);
        admin.with("Content-Type", "application/xml")
                .post("/api/events", "<events>\n3 gauge Level 4\n4")
                .is(400);
        admin.post("/api/watermark", "{\"time\": 10}").is(200);

        assertThat(receipt.json().get("examples").findValuesAsText("reason"))
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("\"much\" is not a number"),
                        reason -> assertThat(reason).contains("no program reads events of the type \"Ordre\""));
        assertThat(admin.get("/api/matches?program=orders&subject=Order").text().lines())
                .containsExactly(
                        "{\"program\":\"orders\",\"time\":1,\"said\":\"Order {id=7, amount=2.0}\"}",
                        "{\"program\":\"orders\",\"time\":2,\"said\":\"Order {id=008, amount=2.5}\"}");
        assertThat(admin.get("/api/matches?from=3").text())
                .contains("Level gauge 4.0 {unit=m}")
                .hasLineCount(1);
    }
}
