package org.fovea.live.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Mute;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeploymentTest {
    private static final String SECOND = River.TEXT.replace("first", "second");
    private static final String HANGS = "while (true) { $$by = \"\"; }";

    @TempDir
    Path home;

    private Rig rig;

    @BeforeEach
    void start() {
        rig = Rig.start(home);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    private static String inPhaseZero(String condition) {
        return River.TEXT.replace(
                "foreach $$indicationNodes", "if [MVEL] " + condition + " [/MVEL] { } foreach $$indicationNodes");
    }

    private void restart() {
        rig.close();
        rig = Rig.start(home);
    }

    @Test
    void situationsFinishOnTheVersionTheyBeganWith() {
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 15);
        assertThat(River.put(rig, "river.sptl", SECOND).since()).isEqualTo(15_000);
        restart();
        River.feed(rig, "16 n1 102, 17 n2 103, 21 n1 0, 22 n2 0", 40);
        assertThat(River.results(rig))
                .containsExactly(
                        "River/2/1 final {seen:[103,0],by:second}", "River/1/1 final {seen:[101,102,0],by:first}");
    }

    @Test
    void aFaultyVersionIsRefusedAndOtherTemplatesNoticeNothing() {
        River.deploy(rig);
        River.put(rig, "other", River.TEXT.replace("\"River\"", "\"Other\""));
        River.feed(rig, "0 n1 101", 5);
        assertThatThrownBy(() -> River.put(rig, "river.sptl", SECOND.replace("terminate if", "terminate iff")))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("river.sptl:30:");
        assertThatThrownBy(() -> River.put(rig, "copy", River.TEXT))
                .hasMessageContaining("river.sptl is also named \"River\"");
        assertThatThrownBy(() -> River.put(rig, "../x", River.TEXT)).hasMessageContaining("bad-name");
        assertThatThrownBy(() -> rig.deployments().putKnowledge(Rig.document("river.ttl", "t:a t:b"), "test"))
                .hasMessageStartingWith("river.ttl:1:");
        River.feed(rig, "6 n1 0", 10);
        assertThat(River.results(rig))
                .containsExactly("Other/1/1 final {seen:[101,0],by:first}", "River/1/1 final {seen:[101,0],by:first}");
        assertThat(rig.deployments().templates())
                .extracting(Deployments.Template::name)
                .containsExactly("other", "river.sptl");
    }

    @Test
    void theSameContentAgainChangesNothing() {
        River.deploy(rig);
        River.deploy(rig);
        assertThat(rig.operations().actions(0, 10))
                .extracting(Operations.Action::kind)
                .containsExactly("put-knowledge", "deploy");
    }

    @Test
    void aRemovedTemplateFinishesItsSituationsAndKeepsItsNumbering() {
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 5);
        assertThat(rig.deployments().removeTemplate("river.sptl", false, "test"))
                .isTrue();
        assertThat(rig.deployments().templates())
                .extracting(Deployments.Template::status)
                .containsExactly(Deployments.Status.FINISHING);
        restart();
        River.feed(rig, "6 n1 0, 7 n2 101", 20);
        assertThat(rig.deployments().templates()).isEmpty();
        assertThat(rig.deployments().removeTemplate("river.sptl", false, "test"))
                .isFalse();
        River.put(rig, "renamed.sptl", SECOND);
        River.feed(rig, "21 n2 101", 25);
        rig.deployments().removeTemplate("renamed.sptl", true, "ada");
        assertThat(River.results(rig))
                .containsExactly(
                        "River/1/1 final {seen:[101,0],by:first}",
                        "River/2/1 closed {},reason:ada removed its template");
    }

    @Test
    void aTemplateWaitsForKnowledge() {
        assertThat(River.put(rig, "river.sptl", River.TEXT).reason())
                .startsWith("it waits for knowledge: river.sptl:3:");
        rig.deployments().putKnowledge(River.knowledge(), "test");
        assertThat(rig.deployments().templates().get(0).reason()).startsWith("it waits for knowledge");
        rig.deployments().putKnowledge(River.knowledge(1), "test");
        assertThat(rig.deployments().templates().get(0).status()).isEqualTo(Deployments.Status.ACTIVE);
        rig.deployments().removeKnowledge("river.ttl", "test");
        assertThat(rig.deployments().templates().get(0).status()).isEqualTo(Deployments.Status.WAITING);
    }

    @Test
    void aTemplateWaitsForNodesButNotForItsOwnMistakes() {
        rig.deployments().putKnowledge(River.knowledge(1), "test");
        assertThat(River.put(rig, "none", River.TEXT.replace("a t:Gauge\"", "a t:Gauge FILTER (?VALUE = t:n9)\""))
                        .reason())
                .contains("finds no node");
        assertThatThrownBy(() -> River.put(rig, "broken", inPhaseZero("new java.util.ArrayList().get(1) == null")))
                .hasMessageContaining("phase-0");
    }

    @Test
    void aTemplateWaitsForItsFunctions() {
        rig.server().attach(Rig.managers(true, Rig.windowFunctionsOnly()));
        SharedCase.of("1-single-cloud").deploy(rig);
        assertThat(rig.deployments().templates().get(0).reason())
                .startsWith("it waits for a bundle: cloud-tracking.sptl:");
        rig.server().attach(Rig.managers(true, Rig.libraries()));
        Rig.await(() -> rig.deployments().templates().get(0).status() == Deployments.Status.ACTIVE);
        assertThat(rig.operations().actions(0, 10))
                .extracting(Operations.Action::kind)
                .endsWith("activate");
    }

    @Test
    void newKnowledgeKeepsWindowsAndSituations() {
        rig.deployments().putKnowledge(River.knowledge(2, 3), "test");
        River.put(
                rig,
                "river.sptl",
                River.TEXT.replace(
                        "MeasurementEvent(value > 100) from entry-point \"$${{n?Level}}\"",
                        "accumulate(MeasurementEvent($v : value) over window:length(2) from entry-point \"$${{n?Level}}\"; $sum : sum($v); $sum > 100)"));
        River.feed(rig, "0 n2 60, 0 n3 101, 4 n3 -50", 2);
        rig.deployments().putKnowledge(River.knowledge(1, 2, 3), "test");
        assertThatThrownBy(() -> rig.deployments().removeKnowledge("river.ttl", "test"))
                .hasMessageContaining("\"River\" has live situations");
        River.feed(rig, "5 n2 61, 6 n1 101, 7 n1 0, 7 n2 0, 7 n3 0", 20);
        assertThat(River.results(rig))
                .containsExactly(
                        "River/1/1 final {seen:[101,-50,0],by:first}",
                        "River/2/1 final {seen:[61,0],by:first}",
                        "River/3/1 final {seen:[101,0],by:first}");
    }

    @Test
    void aTemplateThatHangsIsQuarantinedForGood() {
        River.deploy(rig);
        String hanging = River.TEXT
                .replace("\"River\"", "\"Hanging\"")
                .replace(
                        "preIterationProcessing [MVEL]",
                        "preIterationProcessing [MVEL] if ($$iterationCounter == 3) { " + HANGS + " }");
        River.put(rig, "hanging.sptl", hanging);
        River.feed(rig, "0 n1 101", 25);
        rig.server().configure(Map.of("hang.limit", "2s"));
        River.feed(rig, "31 n1 0", 50);
        restart();
        assertThat(River.results(rig))
                .containsExactly(
                        "Hanging/1/1 failed {},reason:its template was quarantined: its code ran for 2 s without returning",
                        "River/1/1 final {seen:[101,0],by:first}");
        assertThat(rig.lines(Log.RESULTS).get(0)).contains("\"iteration\":2,\"start\":10,\"end\":20");
        assertThat(rig.deployments().templates().get(0).status()).isEqualTo(Deployments.Status.QUARANTINED);
        assertThat(rig.operations().actions(0, 10))
                .last()
                .extracting(Operations.Action::kind, Operations.Action::subject)
                .containsExactly("quarantine", "Hanging");
        River.put(rig, "hanging.sptl", hanging);
        River.feed(rig, "51 n1 101, 52 n1 0", 70);
        assertThat(River.results(rig)).contains("Hanging/2/1 final {seen:[101,0],by:first}");
    }

    @Test
    void aVersionThatHangsInPhaseZeroIsRefused() {
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 5);
        rig.server().configure(Map.of("hang.limit", "2s"));
        assertThatThrownBy(() -> River.put(rig, "river.sptl", inPhaseZero("x = 0; while (true) { x = 1; }; true")))
                .hasMessageContaining("template-hangs");
        rig.server().configure(Map.of());
        River.feed(rig, "6 n1 0", 10);
        assertThat(River.results(rig)).containsExactly("River/1/1 final {seen:[101,0],by:first}");
    }

    @Test
    void anOperatorsActionsTakeEffectAndAreJournalled() {
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 15);
        Operations operations = rig.operations();
        assertThat(operations.areas().get("River"))
                .extracting(AreaRegistration::iteration)
                .containsExactly(2);
        assertThat(operations.acknowledge("River", 1, "seen", "ada")).isTrue();
        assertThat(operations.acknowledge("River", 2, "", "ada")).isFalse();
        assertThat(operations.close("River", 1, "a test", "ada")).isTrue();
        assertThat(operations.close("River", 1, "", "ada")).isFalse();
        operations.mute(List.of("n1"), Duration.ofSeconds(10), "repair", "ada");
        operations.mute(List.of("t:n2", "n3"), null, "", "ada");
        operations.unmute(List.of("n3"), "ada");
        assertThatThrownBy(() -> operations.mute(List.of("t:n9"), null, "", "ada"))
                .hasMessageContaining("no such node");
        restart();
        assertThat(rig.operations().mutes())
                .containsExactly(new Mute("t:n1", 25_000, "repair"), new Mute("t:n2", Mute.FOREVER, ""));
        River.feed(rig, "24 n1 101, 25 n1 101, 26 n2 101, 27 n3 101", 28);
        assertThat(rig.lines(Log.INDICATIONS))
                .map(line -> line.contains("muted"))
                .containsExactly(false, true, false, true, false);
        assertThat(River.results(rig)).containsExactly("River/1/1 closed {},reason:ada closed it: a test");
        assertThat(rig.operations().situation("River", 1))
                .contains(new Operations.Situation(
                        "River",
                        1,
                        Output.Result.Type.CLOSED,
                        0,
                        Area.of("t:n1"),
                        1,
                        new TimeFrame(0, 10_000),
                        1,
                        "ada",
                        "ada closed it: a test"));
        assertThat(rig.operations().actions(2, 10))
                .map(action -> action.eventTime() + " " + action.who() + " " + action.kind() + " " + action.subject())
                .containsExactly(
                        "15000 ada acknowledge River/1",
                        "15000 ada close River/1",
                        "15000 ada mute n1",
                        "15000 ada mute t:n2 n3",
                        "15000 ada unmute n3");
    }

    @Test
    void aSituationThatNeverEndsCanBeClosedWhileTheWatermarkLeapsOverDecades() {
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 5);
        rig.send("river", null, River.rows("1700000000 n2 1"));
        Rig.await(() -> rig.monitor().statistics().iterations() > 100);
        assertThat(rig.operations().close("River", 1, "", "ada")).isTrue();
        assertThat(rig.intake().advanceTo(0)).isEqualTo(1_699_999_995_000L);
    }

    @Test
    void situationsStayWithinReachWhenTheirFileGetsAnotherTemplate() {
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 5);
        River.put(rig, "river.sptl", River.TEXT.replace("\"River\"", "\"Stream\""));
        Deployments.Template former = rig.deployments().templates().get(1);
        assertThat(former.template() + " " + former.status()).isEqualTo("River FINISHING");
        rig.deployments().removeTemplate(former.name(), true, "ada");
        assertThat(River.results(rig)).containsExactly("River/1/1 closed {},reason:ada removed its template");
    }

    @Test
    void knowledgeMayNotRenameTheNodesOfALiveSituation() {
        River.deploy(rig);
        River.feed(rig, "0 n1 101", 5);
        Document longer = Rig.document("more.ttl", "@prefix gauge: <urn:test#n> .");
        assertThatThrownBy(() -> rig.deployments().putKnowledge(longer, "test"))
                .hasMessageContaining("this would rename t:n1 to gauge:1");
        rig.operations().close("River", 1, "", "ada");
        assertThat(rig.deployments().putKnowledge(longer, "test").name()).isEqualTo("more.ttl");
    }
}
