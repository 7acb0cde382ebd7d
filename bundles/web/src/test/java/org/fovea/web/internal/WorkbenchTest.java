package org.fovea.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fovea.api.results.Log;
import org.fovea.console.internal.Bounds;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorkbenchTest extends Site {
    private static final String ENDLESS =
            Frost.TEMPLATE.replace("$$lowest = $$cold;", "$$lowest = 0; while (true) { x = 1; }");

    @BeforeEach
    void play() {
        Frost.deploy(admin);
        Frost.play(admin, 0, 30);
    }

    @Test
    void aCheckPlacesMistakesAgainstTheKnowledge() {
        assertThat(admin.post("/api/check", Frost.TEMPLATE).is(200).text())
                .isEqualTo("{\"template\":\"frost\",\"diagnostics\":[]}\n");

        Client.Answer faulty =
                admin.post("/api/check?name=t.sptl", Frost.TEMPLATE.replace("?temperature", "?temperatur"));
        assertThat(faulty.is(200).at("/diagnostics/0/position")).startsWith("t.sptl:17:");
        assertThat(admin.post("/api/check?set=colt%3D3", Frost.TEMPLATE).at("/diagnostics/0/hint"))
                .contains("cold");
    }

    @Test
    void aTrialFindsWhatTheServerFoundAndChangesNothing() {
        List<String> before = rig.lines(Log.values());
        String actions = admin.get("/api/actions").text();

        assertThat(admin.post("/api/trial", Frost.TEMPLATE)
                        .is(200)
                        .json()
                        .at("/picture/results")
                        .findValuesAsText("id"))
                .containsExactlyInAnyOrderElementsOf(
                        admin.get("/api/output").json().findValuesAsText("id"))
                .isNotEmpty();
        assertThat(admin.post("/api/trial?set=cold%3D-50", Frost.TEMPLATE)
                        .is(200)
                        .at("/picture/funnel/situations"))
                .isEqualTo("0");
        assertThat(rig.lines(Log.values())).isEqualTo(before);
        assertThat(admin.get("/api/actions").text()).isEqualTo(actions);
    }

    @Test
    void aTrialAlsoRunsTheTemplatesThatItWatches() {
        String watcher = Frost.TEMPLATE.replace("name \"frost\";", "name \"alarm\"; watch template \"frost\" as cold;");

        assertThat(admin.post("/api/trial", watcher).is(200).json().at("/picture/templates"))
                .hasToString("[\"alarm\",\"frost\"]");
        assertThat(admin.post("/api/check", watcher.replace("\"frost\"", "\"frots\""))
                        .json()
                        .findValuesAsText("code"))
                .contains("unknown-template");
    }

    @Test
    void aTrialAlsoRunsTheProgramsThatFeedIt() {
        String watcher = Frost.TEMPLATE
                .replace("name \"frost\";", "name \"alarm\"; watch stream \"last\" as last;")
                .replaceFirst("sensor\\?temperature", "sensor?last");
        assertThat(admin.post("/api/trial", watcher).is(200).at("/diagnostics/0/message"))
                .isEqualTo("no program writes the stream \"last\"");

        admin.put("/api/pipelines/first", "relay readings:temperature first").is(201);
        admin.put("/api/pipelines/last", "relay stream:first last").is(201);
        Client.Answer trial = admin.post("/api/trial", watcher).is(200);

        assertThat(trial.json().get("diagnostics")).isEmpty();
        assertThat(trial.at("/picture/funnel/situations"))
                .isEqualTo(admin.post("/api/trial", Frost.TEMPLATE).at("/picture/funnel/situations"))
                .isNotEqualTo("0");
    }

    @Test
    void aTrialSaysWhatWentWrong() {
        String failing = Frost.TEMPLATE.replace("$$lowest = $$cold;", "$$lowest = Integer.parseInt(\"x\");");

        assertThat(admin.post("/api/trial", failing).is(200).at("/diagnostics/0/line"))
                .isEqualTo("38");
        assertThat(admin.post("/api/trial", "nonsense").is(400).at("/diagnostics/0/line"))
                .isEqualTo("1");
        assertThat(admin.post("/api/trial?from=5000", Frost.TEMPLATE).is(400).at("/diagnostics/0/code"))
                .isEqualTo("no-events");
    }

    @Test
    void whatRunsTooLongIsStoppedAndFreesItsThread() {
        bound(new Bounds(Duration.ofMillis(300), Duration.ofSeconds(1), 1000, Long.MAX_VALUE / 2));
        String product = IntStream.range(0, 9)
                .mapToObj(i -> "?s%d ?p%d ?o%d .".formatted(i, i, i))
                .collect(Collectors.joining(" ", "SELECT (COUNT(*) AS ?n) { ", " }"));

        assertThat(admin.post("/api/trial", ENDLESS).is(400).at("/diagnostics/0/message"))
                .isEqualTo("the trial was stopped after 1 s");
        assertThat(admin.post("/api/query", product).is(400).at("/diagnostics/0/message"))
                .isEqualTo("the query was stopped after 0.3 s");
        Rig.await(() -> !isRunning("fovea-trial") && !isRunning("fovea-query"));
    }

    @Test
    void aTrialThatHoardsMemoryIsStopped() {
        bound(new Bounds(Duration.ofMinutes(1), Duration.ofMinutes(1), 1000, 32 << 20));
        String hoarder =
                ENDLESS.replace("while (true) { x = 1; }", "all = []; while (true) { all.add(\"x\".repeat(100000)); }");

        assertThat(admin.post("/api/trial", hoarder).is(400).at("/diagnostics/0/message"))
                .contains("too much memory");
    }

    @Test
    void theServerGoesOnBesideATrialWhichCanBeStopped() {
        CompletableFuture<Client.Answer> trial = CompletableFuture.supplyAsync(
                () -> admin.post("/api/trial", ENDLESS), work -> new Thread(work).start());
        Rig.await(() -> isRunning("fovea-trial"));

        admin.post("/api/watermark", "{\"time\": 5000}").is(200);
        assertThat(admin.post("/api/trial", Frost.TEMPLATE).is(503).at("/message"))
                .contains("another trial");
        admin.delete("/api/trial").is(204);
        assertThat(trial.join().is(400).at("/diagnostics/0/message")).isEqualTo("the trial was stopped on request");
    }

    @Test
    void aViewerMayQueryButNotUpdate() {
        Client viewer = withRole("viewer");
        Client.Answer answer = viewer.post("/api/query?limit=2", "?bed a table:sensor OPTIONAL { ?bed table:no ?x }");

        assertThat(answer.is(200).json().get("rows"))
                .hasSize(2)
                .allMatch(row -> row.get(1).isNull());
        assertThat(answer.at("/more")).isEqualTo("true");
        viewer.post("/api/query", "DELETE WHERE { ?s ?p ?o }").is(400);
    }

    private static boolean isRunning(String name) {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals(name));
    }
}
