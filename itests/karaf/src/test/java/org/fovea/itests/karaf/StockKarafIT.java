package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.karaf.features.BootFinished;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.replay.Replay;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.RunSummary;
import org.fovea.api.template.TemplateOptions;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.ops4j.pax.exam.util.Filter;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/**
 * Installs the bare runtime in Apache's own Karaf, and runs a scenario that has no Java code. It lasts 120 iterations
 * because MVEL starts to generate classes after 50 calls, which is when a wrong class loader shows.
 */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class StockKarafIT {
    @Inject
    BundleContext context;

    @Inject
    @Filter(timeout = 120_000)
    Replay replay;

    /** Extensions are optional services, so Replay can be there before they are. */
    @Inject
    @Filter(timeout = 120_000)
    BootFinished booted;

    @Configuration
    public Option[] configuration() throws IOException {
        return Containers.stockKarafWith("fovea-runtime");
    }

    @Test
    public void theRuntimeBringsNoScenario() {
        List<String> locations =
                Arrays.stream(context.getBundles()).map(Bundle::getLocation).toList();

        assertTrue(locations.stream().anyMatch(location -> location.contains("fovea-replay")));
        assertTrue(locations.stream().noneMatch(location -> location.matches(".*fovea-(solar|telco|simulator).*")));
    }

    @Test
    public void followsAThawOnBothEngines() throws IOException {
        Path events = Files.write(data().resolve("freezers.csv"), readings());

        List<String> onKernel = results(events, TemplateOptions.AUTO, "kernel");
        List<String> onDrools = results(events, "drools", "drools");

        assertEquals(onDrools, onKernel);
        assertEquals(121, onDrools.size());
        String ending = onDrools.get(120).replace(" ", "");
        for (String part : List.of(
                "\"type\":\"final\"",
                "\"minutes\":120",
                "\"affected\":[\"store:north_1\",\"store:north_2\"]",
                // Frames start at minutes 10 to 129, and each adds its start 100 times.
                "\"checksum\":" + 100 * 60 * (10 + 129) * 120 / 2)) {
            assertTrue(ending + " lacks " + part, ending.contains(part));
        }
    }

    private List<String> results(Path events, String engine, String expectedEngine) throws IOException {
        Path scenario = Path.of(System.getProperty("fovea.root"), "itests/karaf/src/test/scenario");
        Path out = data().resolve(engine);
        RunSummary summary = replay.run(
                new ReplayRequest(
                        List.of(scenario.resolve("thaw.sptl")),
                        List.of(scenario.resolve("cold-store.ttl")),
                        List.of(events),
                        out,
                        ReadOptions.DEFAULTS,
                        new TemplateOptions(Map.of(), engine),
                        ProcessingSettings.DEFAULTS),
                output -> {});
        assertEquals(List.of(), summary.problems());
        assertEquals(Map.of(expectedEngine, 2L), summary.rulesPerEngine());
        return Files.readAllLines(out.resolve("results.jsonl"));
    }

    /** One freezer is warm from minute 10 to 130, and its neighbour from 60 to 70. */
    private static List<String> readings() {
        List<String> rows = new ArrayList<>(List.of("time,node,measurement,value"));
        for (int second = 0; second < 140 * 60; second += 10) {
            int minute = second / 60;
            rows.add(second + ",store:north_1,Temperature," + (minute >= 10 && minute < 130 ? -5 : -20));
            rows.add(second + ",store:north_2,Temperature," + (minute >= 60 && minute < 70 ? -8 : -21));
            rows.add(second + ",store:south_1,Temperature,-19");
        }
        return rows;
    }

    private static Path data() {
        return Path.of(System.getProperty("karaf.data"));
    }
}
