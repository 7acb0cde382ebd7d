package org.fovea.rules.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.model.Inconsistency;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The acceptance cases on service assurance, with the blocks of the shipped application. */
class ServiceAssuranceCasesTest {
    private static final String PROVISION = """
            space: database, if: slow-transaction, pause: {from: 2012-02-29 16:08, to: 2012-02-29 23:07},
            then: {do: provision, with: {object: %s}, unless: {output: transaction, is: equal, value: COMMIT}}""";

    private final Run run = Run.shipped("service-assurance").withoutRules();

    private static String logging(String space, String pattern, String inputs, String text) {
        return "space: %s, if: %s, with: {%s}, then: {do: log, with: {message: {text: '%s'}}}"
                .formatted(space, pattern, inputs, text);
    }

    private static String task(String name, double ratio) {
        return "Task task: " + name + ", estimate: 100, runtime: " + 100 * ratio;
    }

    @ParameterizedTest
    @CsvSource({
        "12:00:00, UPDATE took 3 s, true",
        "16:07:59, UPDATE took 3 s, true",
        "23:08:00, UPDATE took 3 s, true",
        "12:00:00, UPDATE took 2 s, false",
        "12:00:00, COMMIT took 5 s, false",
        "16:08:00, UPDATE took 3 s, false",
        "17:00:00, UPDATE took 3 s, false",
        "23:07:30, UPDATE took 3 s, false"
    })
    void case8ASlowTransactionStartsAJobUnlessItIsACommitOrPaused(String time, String line, boolean starts) {
        run.put("r", PROVISION.formatted("provision-host"));

        run.at("2012-02-29T" + time + "Z").send("LogLine number: 3524, text: " + line);

        Map<String, String> call =
                Map.of("method", "executeObject", "object", "provision-host", "text", "Start provision-host");
        assertThat(run.host().problems).isEmpty();
        assertThat(run.host().lines)
                .extracting(response -> (Object) Saved.map(response.get("values")))
                .isEqualTo(starts ? List.of(call) : List.of());
    }

    @Test
    void case8AJobOutsideTheListIsRefused() {
        assertThat(run.application().check(Run.rule("r", PROVISION.formatted("drop-tables"))))
                .extracting(Inconsistency::path, Inconsistency::message)
                .containsExactly(tuple(
                        "then[0].with.object",
                        "job must be one of provision-host, provision-database, but is \"drop-tables\""));
    }

    @Test
    void case15FiltersDropDiscardedTasksAndRepeatedMessages() {
        Run filtered = new Run(Run.read(
                Run.shippedText("service-assurance")
                        .replace("application: service-assurance", "")
                        .replace("- filter -> monitors", "- filter -> monitors\n      - filter -> output"),
                Run.PLAIN));

        filtered.send("Task task: a, runtime: 0, estimate: 5", "Task task: b, runtime: 5, estimate: 5");
        for (int client = 0; client < 3; client++) {
            filtered.send("Message kind: agent-up, agent: x, client: " + client);
        }

        assertThat(filtered.host().lines)
                .extracting(line -> line.get("type") + " at " + line.get("time"))
                .containsExactly("Task at 60000", "Message at 120000");
    }

    @Test
    void case16EachRuleCountsLateTasksByItself() {
        run.put("three", logging("runtime", "late-tasks", "ratio: 1.5, times: 3", "three {task}"));
        run.put("two", logging("runtime", "late-tasks", "ratio: 1.5, times: 2", "two {task}"));

        run.send(task("A", 2), task("A", 1.5), task("B", 2), task("A", 1.6), task("A", 3));
        assertThat(run.said()).containsExactly("3 two A", "4 three A");

        run.remove("two").send(task("A", 2), task("A", 2), task("A", 2));
        assertThat(run.said()).containsExactly("3 two A", "4 three A", "7 three A");
    }

    @ParameterizedTest
    @CsvSource({
        "times: 0, 'number of runs must be at least 1, but is 0'",
        "ratio: -1, 'ratio must be at least 0, but is -1'"
    })
    void case16AValueOutOfBoundsIsRefused(String input, String message) {
        assertThat(run.application().check(Run.rule("r", logging("runtime", "late-tasks", input, "x"))))
                .extracting(Inconsistency::message)
                .containsExactly(message);
    }

    @Test
    void case17TheCountRestartsWithEachWindow() {
        run.put("r", logging("runtime", "late-tasks-within", "span: 10m", "since {since}"));

        List.of(0, 4, 11, 12, 13).forEach(minute -> run.at(minute).send(task("A", 2)));

        assertThat(run.said()).containsExactly("13 since 1970-01-01T00:11:00Z");
    }

    @Test
    void case18TwoSuccessiveReadingsExceedTheLimit() {
        run.put("r", logging("health", "cpu-load", "limit: 80", "{host} {load}"));

        for (int load : List.of(90, 70, 85, 95, 99)) {
            run.send("HostSample host: a, cpu: " + load, "HostSample host: b, cpu: " + (load == 70 ? 99 : 10));
        }

        assertThat(run.said()).containsExactly("6 a 95", "8 a 99");
    }

    @Test
    void case18TwoSuccessiveAnswersAreSlow() {
        run.put("r", logging("health", "response-time", "limit: 80s", "{host}"));

        for (int seconds : List.of(90, 70, 85, 95, 99)) {
            run.send("Ping host: a, roundTrip: " + seconds, "Ping host: b, roundTrip: " + (seconds == 70 ? 99 : 10));
        }

        assertThat(run.said()).containsExactly("6 a", "8 a");
    }

    @Test
    void case19LimitsAreExclusive() {
        run.put("disk", logging("health", "disk-space", "", "{free} %"));
        run.put("load", logging("health", "activities", "", "{activities}"));

        run.send("HostSample diskFree: 9, activities: 501", "HostSample diskFree: 10, activities: 500");

        assertThat(run.said()).containsExactly("0 9 %", "0 501");
    }
}
