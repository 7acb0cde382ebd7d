package org.fovea.desk.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.fovea.api.live.Deployments;
import org.fovea.api.results.Log;
import org.fovea.live.internal.Rig;
import org.fovea.web.internal.Client;
import org.fovea.web.internal.Client.Answer;
import org.junit.jupiter.api.Test;

class RulesTest extends Office {
    private static final String NOTIFY = "{'action': 'notify'}";
    private static final String START_TASK = """
            {'action': 'start-task', 'inputs': {'task': {'constant': 'PROVISION'}},
             'conditions': [{'output': 'kind', 'operator': 'equal', 'value': {'constant': 'COMMIT'}, 'exception': true}]}""";

    /** Acceptance case 20, in its order. */
    @Test
    void rulesChangeWhileTheyRunAndAreStoppedWhenTheirBlocksGo() {
        Client olga = operator("olga");
        String eight = create(olga, draft("slow-job", START_TASK));
        create(operator("otto"), draft("repeated", NOTIFY));
        job("db1", "UPDATE", 3);
        job("db1", "COMMIT", 5);

        create(olga, draft("slow-job", NOTIFY));
        job("db1", "UPDATE", 3);
        assertThat(inbox("olga")).containsExactly("db1 is slow");
        assertThat(inbox("otto")).as("the count of two was kept").containsExactly("db1 is slow");
        assertThat(olga.get(eight).at("/firings")).isEqualTo("2");

        String read = olga.get(eight).text();
        olga.put(eight, with(read, "'name': 'First'")).is(200);
        assertThat(olga.put(eight, with(read, "'name': 'Second'")).is(409).at("/error"))
                .isEqualTo("stale-version");

        deploy(TEXT.replace("start-task:", "run-task:"));
        job("db1", "UPDATE", 3);
        Answer stopped = olga.get(eight);
        assertThat(List.of(stopped.at("/consistency"), stopped.at("/problems/0/path"), stopped.at("/firings")))
                .containsExactly("warning", "bindings.0.action", "2");
        olga.put(eight, stopped.text()).is(400);
        olga.put(eight, stopped.text().replace("start-task", "run-task")).is(200);
        job("db1", "UPDATE", 3);
        assertThat(olga.get(eight).at("/firings")).isEqualTo("3");

        deploy(TEXT.replace("slow-job", "long-job"));
        assertThat(olga.get(eight).at("/consistency")).isEqualTo("error");
        assertThat(olga.put(eight, with(draft("long-job", NOTIFY), "'version': 3"))
                        .at("/error"))
                .isEqualTo("not-repairable");
        olga.delete(eight).is(204);

        Client paula = user("paula", "'space': 'runtime', 'role': 'operator', 'preparedOnly': true");
        paula.post(RULES, draft("long-job", START_TASK)).is(403);
        for (String template : List.of("tell-me", "none")) {
            paula.post(RULES, with(draft("slower-job", START_TASK), "'template': '" + template + "'"))
                    .is(400);
        }
        paula.post(RULES, draft("long-job", NOTIFY)).is(201);
    }

    @Test
    void historyNamesWhoChangedWhatAndAnyVersionCanComeBack() {
        Client olga = operator("olga");
        String rule = create(olga, with(draft("slower-job", NOTIFY), "'inputs': {'limit': 5}"));
        olga.put(rule, with(olga.get(rule).text(), "'inputs': {'limit': 20}")).is(200);
        patch(as("admin"), rule, "{'version': 2, 'state': 'paused'}").is(200);
        olga.delete(rule + "?version=2").is(409);
        olga.delete(rule).is(204);
        restart();
        job("db1", "UPDATE", 30);
        as("olga").get(rule).is(404);

        as("olga").post(rule + "/rollback", json("{'to': 1, 'version': 4}")).is(200);
        job("db2", "UPDATE", 6);

        assertThat(inbox("olga")).containsExactly("db2 is slow");
        JsonNode history = as("olga").get(rule + "/history").json();
        assertThat(column(history, "/kind")).containsExactly("rolled-back", "deleted", "edited", "edited", "created");
        assertThat(column(history, "/user")).containsExactly("olga", "olga", "admin", "olga", "olga");
        assertThat(column(history, "/summary").subList(2, 4))
                .containsExactly("changed state to paused", "changed values");
        assertThat(column(history, "/at")).allMatch(time -> time.endsWith("Z"));
        assertThat(as("olga").get("/api/desk").at("/applications/0/spaces/0/version"))
                .isEqualTo("7");
    }

    @Test
    void aDeclaredRuleFollowsWhoeverSpokeLast() {
        String rule = RULES + "/very-slow";
        assertThat(as("admin").get(rule).at("/declared")).isEqualTo("true");
        patch(as("admin"), rule, "{'version': 1, 'state': 'paused'}").is(200);

        deploy(TEXT + "\n# Only a comment\n");
        assertThat(as("admin").get(rule).at("/state")).isEqualTo("paused");

        deploy(TEXT.replace("limit: 50", "limit: 40"));
        Answer changed = as("admin").get(rule);
        assertThat(List.of(changed.at("/state"), changed.at("/inputs/limit"), changed.at("/version")))
                .containsExactly("active", "40", "3");

        deploy(TEXT.substring(0, TEXT.indexOf("\nrules:")));
        as("admin").get(rule).is(404);
    }

    @Test
    void aFaultyDraftIsRefusedWithThePathOfItsMistake() {
        Client olga = operator("olga");
        String sound = draft("slower-job", NOTIFY);
        String[][] table = {
            {with(sound, "'inputs': {'limit': 61}"), "inputs.limit: "},
            {with(sound, "'inputs': {'limit': {'expression': '1'}}"), "inputs.limit: "},
            {draft("slow-job", START_TASK.replace("PROVISION", "FORMAT")), "bindings.0.inputs.task: "},
            {draft("slow-job", "{'action': 'start-task'}"), "bindings.0.inputs.task: "},
            {draft("slow-job", START_TASK.replace("'kind'", "'colour'")), "bindings.0.conditions.0: "},
            {draft("slow-job"), "bindings: a rule needs at least one action"},
            {draft("any-job", NOTIFY), "pattern: "},
            {with(sound, "'name': ' '"), "name: a rule needs a name of one line and up to 200 characters"},
            {with(sound, "'zone': 'Mars/Olympus'"), "zone: there is no time zone \"Mars/Olympus\""},
            {with(sound, "'state': 'scheduled'"), "state: a scheduled rule needs a pause"},
            {with(sound, "'state': 'on'"), "state must be one of active, paused, scheduled"},
            {with(sound, "'owner': 'nobody'"), "owner: there is no account \"nobody\" with rights here"},
            {with(sound, "'shedule': []"), "there is no field \"shedule\""},
            {
                draft("slow-job", "{'action': 'notify', 'inputs': {'to': {'constant': 'olag'}}}"),
                "bindings.0.inputs.to: there is no account \"olag\""
            },
            {
                draft(
                        "slow-job",
                        "{'action': 'log', 'inputs': {'message': {'concat': [{'constant': {'output': 'host'}}]}}}"),
                "bindings.0.inputs.message.concat.0.constant must be a text"
            },
            {draft("slow-job", "7"), "bindings.0 must be an object"},
            {
                draft(
                        "slow-job",
                        "{'action': 'notify', 'inputs': {'message': {'expression': 'Runtime.getRuntime()'}}}"),
                "bindings.0.inputs.message: "
            },
            {
                draft(
                        "slow-job",
                        "{'action': 'publish', 'inputs': {'channel': {'constant': 'x'}, 'message': {'constant': 'm'}}}"),
                "bindings.0.inputs.channel: the channel must be one of the kind topic"
            }
        };
        for (String[] row : table) {
            assertThat(olga.post(RULES, row[0]).is(400).at("/message"))
                    .as(row[0])
                    .startsWith(row[1]);
        }
        assertThat(column(olga.get(RULES).json(), "/id")).containsExactly("very-slow");
    }

    @Test
    void aRuleComesBackAsItWasSavedAndReadsAsClauses() {
        String draft = with(draft("slower-job", START_TASK, """
                        {'action': 'notify',
                         'inputs': {'message': {'concat': [{'constant': '{x} on '}, {'output': 'host'}]}}, 'conditions': []}"""), """
                'inputs': {'limit': 2.5}, 'state': 'scheduled', 'zone': 'Europe/Vienna',
                'schedule': [{'weekdays': ['sunday']}, {'from': '2012-02-29T16:08', 'to': '2012-02-29T23:07'}]""");
        Answer saved = operator("olga").post(RULES, draft).is(201);
        job("db1", "COMMIT", 3);

        assertThat(with(saved.text(), draft.substring(1, draft.length() - 1)))
                .isEqualTo(saved.json().toString());
        assertThat(saved.json().get("clauses").valueStream().limit(3).map(c -> column(c.get("pieces"), "/text")))
                .containsExactly(
                        List.of("if a job takes over ", "2.5", " s"),
                        List.of("then start ", "PROVISION"),
                        List.of("unless the kind is ", "COMMIT"));
        assertThat(inbox("olga")).containsExactly("{x} on db1");
    }

    @Test
    void aManagersBlocksTakeEffectAndMergeWithALaterText() {
        Client maria = user("maria", "'space': 'runtime', 'role': 'manager'");
        String rule = create(maria, draft("slow-job", NOTIFY));
        create(operator("otto"), draft("repeated", NOTIFY));
        job("db1", "UPDATE", 3);
        job("db1", "UPDATE", 3);
        ObjectNode blocks = (ObjectNode) maria.get(BLOCKS).json();
        ((ObjectNode) blocks.at("/patterns/0/inputs/limit")).put("value", 4);

        ObjectNode faulty = blocks.deepCopy();
        ((ObjectNode) faulty.at("/patterns/1")).put("wording", "if {limt}");
        assertThat(maria.put(BLOCKS, faulty.toString()).is(400).at("/problems/0/path"))
                .isEqualTo("patterns.1.wording");
        ObjectNode fewer = blocks.deepCopy();
        ((ArrayNode) fewer.get("prepared")).remove(0);
        assertThat(RULES + "/" + maria.post(BLOCKS + "-check", fewer.toString()).at("/stopped/0/id"))
                .isEqualTo(rule);

        maria.put(BLOCKS, blocks.toString()).is(200);
        maria.put(BLOCKS, blocks.toString()).is(409);
        job("db1", "UPDATE", 3);
        assertThat(inbox("maria")).hasSize(2);
        assertThat(inbox("otto")).hasSize(1);

        deploy(TEXT.replace("max: 60", "max: 90"));
        restart();
        Answer merged = as("maria").get(BLOCKS);
        assertThat(List.of(merged.at("/patterns/0/inputs/limit/value"), merged.at("/patterns/1/inputs/limit/max")))
                .containsExactly("4", "90");
        as("maria").delete(BLOCKS).is(204);
        assertThat(as("maria").get(BLOCKS).at("/patterns/0/inputs/limit/value")).isEqualTo("2");
    }

    @Test
    void rulesAndBlocksOutlastTheirApplicationAndItsCountsDoNot() {
        Client maria = user("maria", "'space': 'runtime', 'role': 'manager'");
        String rule = create(maria, draft("repeated", NOTIFY));
        patch(maria, rule, "{'version': 1, 'state': 'active'}").is(200);
        ObjectNode blocks = (ObjectNode) maria.get(BLOCKS).json();
        ((ObjectNode) blocks.at("/patterns/0/inputs/limit")).put("value", 4);
        maria.put(BLOCKS, blocks.toString()).is(200);
        job("db1", "UPDATE", 3);
        job("db1", "UPDATE", 3);

        rig.programs().remove("jobs", "admin");
        restart();
        as("maria").get(rule).is(404);
        deploy(TEXT.replace("max: 60", "max: 90"));

        assertThat(column(as("maria").get(rule + "/history").json(), "/version"))
                .containsExactly("2", "1");
        assertThat(as("maria").get(BLOCKS).at("/patterns/0/inputs/limit/value")).isEqualTo("4");
        job("db1", "UPDATE", 3);
        job("db1", "UPDATE", 3);
        assertThat(inbox("maria")).isEmpty();
        job("db1", "UPDATE", 3);
        assertThat(inbox("maria")).containsExactly("db1 is slow");
    }

    @Test
    void rulesAlsoOutlastARemovalWhileTheirFeatureIsAway() {
        String rule = create(operator("olga"), draft("slow-job", NOTIFY));
        rig.server().attach(Rig.managers(true, List.of(), List.of(), List.of()));
        Rig.await(() -> rig.programs().find("jobs").orElseThrow().status() == Deployments.Status.WAITING);

        rig.programs().remove("jobs", "admin");
        deploy(TEXT);
        rig.programs().remove("jobs", "admin");
        restart();
        deploy(TEXT);

        assertThat(as("olga").get(rule).is(200).at("/owner")).isEqualTo("olga");
    }

    @Test
    void aDeveloperSeesWhatATextWouldStopBeforeDeployingIt() {
        Client dora = user("dora", "'role': 'developer'");
        String rule = create(dora, draft("slow-job", START_TASK));
        String version = dora.get(JOBS).at("/version");
        String changed = TEXT.replace("PROVISION, ", "");

        assertThat(dora.post(JOBS + "/check", TEXT.replace("seconds > 2", "secnds > 2"))
                        .at("/diagnostics/0/line"))
                .isEqualTo("25");
        Answer check = dora.post(JOBS + "/check", changed);
        assertThat(check.at("/stopped/0/problems/0/path")).isEqualTo("bindings.0.inputs.task");
        JsonNode graph = check.json()
                .at("/model/patternDefinitions")
                .valueStream()
                .filter(definition -> definition.get("id").asText().equals("overruns"))
                .findFirst()
                .orElseThrow()
                .get("graph");
        assertThat(column(graph.get("nodes"), "/kind"))
                .containsExactly("condition", "entity-action", "entity-condition", "signal", "entity-action");
        assertThat(graph.at("/nodes/1/details/key").asText()).isEqualTo("host: host");
        assertThat(dora.get(BLOCKS).json().get("patternDefinitions").findValues("graph"))
                .contains(graph);
        assertThat(column(check.json().at("/model/actionDefinitions"), "/attributes/subject"))
                .contains("$task");
        assertThat(column(graph.get("edges"), "/from")).containsExactly("late", "counted", "enough", "hit");
        assertThat(dora.get(rule).at("/consistency")).isEqualTo("ok");

        dora.put(JOBS, "application: [").is(400);
        dora.put(JOBS + "?version=" + version, changed).is(200);
        dora.put(JOBS + "?version=" + version, TEXT).is(409);
        assertThat(dora.get(rule).at("/consistency")).isEqualTo("warning");
    }

    @Test
    void aTrialCountsWhatARuleWouldHaveDoneAndDoesNothing() {
        Client olga = operator("olga");
        for (int seconds : new int[] {3, 30, 1, 55, 12}) {
            job("db" + seconds, "UPDATE", seconds);
        }
        List<String> before = rig.lines(Log.RESPONSES);
        String draft = with(draft("slower-job", NOTIFY, NOTIFY), "'state': 'paused'");

        Answer trial = olga.post(JOBS + "/rule-trial", draft).is(200);

        assertThat(List.of(trial.at("/events"), trial.at("/firings"), trial.at("/actions")))
                .containsExactly("5", "3", "6");
        assertThat(trial.at("/examples/0/attributes/text")).isEqualTo("db30 is slow");
        assertThat(olga.post(JOBS + "/rule-trial?from=1200", draft).at("/firings"))
                .isEqualTo("2");
        assertThat(olga.post(JOBS + "/rule-trial?length=30", draft).at("/firings"))
                .isEqualTo("1");
        assertThat(olga.post(JOBS + "/rule-check", draft).at("/clauses/0/pieces/1/text"))
                .isEqualTo("10");
        assertThat(rig.lines(Log.RESPONSES)).hasSize(1).isEqualTo(before);
        assertThat(olga.get(RULES).json()).hasSize(1);
    }
}
