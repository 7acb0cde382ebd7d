package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.Log;
import org.fovea.areatimeline.internal.TimelineAreaRegistrationManager;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.processing.internal.ScheduledProcessingManager;
import org.fovea.replay.internal.FileReplay;
import org.fovea.results.internal.JsonResultFiles;
import org.fovea.solar.internal.SolarFunctions;
import org.fovea.telco.internal.TelcoFunctions;
import org.fovea.templates.internal.SptlTemplateRepository;
import org.fovea.windows.internal.StandardWindowFunctions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The two area registrations can stand in for each other at any point, and nothing shows it. */
class SameByTimeAsByNodeTest {
    private static final Path ROOT = Path.of(System.getProperty("fovea.root"));
    private static final List<AreaRegistrationManager> MANAGERS =
            List.of(StandardParts.areas(), new TimelineAreaRegistrationManager());

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theyAnswerAlikeAndTakeOverFromEachOther(int seed) {
        AreaRegistry byNode = MANAGERS.get(0).open();
        AreaRegistry byTime = MANAGERS.get(1).open();
        AreaRegistry switching = MANAGERS.get(0).open();
        RegistryTraffic traffic = new RegistryTraffic(seed);
        for (int call = 0; call < 3000; call++) {
            List<Object> answers = traffic.next(List.of(byNode, byTime, switching));
            assertThat(answers).containsOnly(answers.get(0));
            assertThat(byTime.snapshot()).isEqualTo(byNode.snapshot());
            switching = MANAGERS.get(call / 2 % 2).resume(switching.snapshot());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1-single-cloud, cloud-tracking",
        "2-failing-panels, cloud-tracking",
        "3-wide-cloud, cloud-tracking",
        "4-crossing-clouds, cloud-tracking",
        "5-dos-attack, dos-tracing",
        "6-busy-sky, cloud-tracking"
    })
    void theEvaluationCasesGiveTheSameLogs(String name, String template, @TempDir Path out) {
        for (int i = 0; i < MANAGERS.size(); i++) {
            Path inputs = ROOT.resolve("itests/cases").resolve(name);
            ReplayRequest request = ReplayRequest.of(
                    ROOT.resolve("templates/" + template + ".sptl"),
                    inputs.resolve("knowledge.ttl"),
                    inputs.resolve("events.csv"),
                    out.resolve("run" + i));
            assertThat(replay(MANAGERS.get(i)).run(request, output -> {}).situations())
                    .isPositive();
        }

        for (Log log : Log.values()) {
            assertThat(out.resolve("run1").resolve(log.fileName()))
                    .hasSameBinaryContentAs(out.resolve("run0").resolve(log.fileName()));
        }
    }

    private static Replay replay(AreaRegistrationManager areas) {
        List<FunctionLibrary> libraries =
                List.of(new StandardWindowFunctions(), new SolarFunctions(), new TelcoFunctions());
        return new FileReplay(
                StandardParts.knowledge(),
                new JenaKnowledgeClient(),
                new SptlTemplateRepository(StandardParts.engines(), libraries),
                StandardParts.events(),
                new ScheduledProcessingManager(
                        StandardParts.events(), StandardParts.indications(), StandardParts.focus(), areas),
                new JsonResultFiles());
    }
}
