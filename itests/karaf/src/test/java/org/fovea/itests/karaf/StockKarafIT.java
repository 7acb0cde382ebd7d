package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.ops4j.pax.exam.CoreOptions.composite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.live.Monitor;
import org.fovea.api.results.Log;
import org.fovea.api.template.TemplateOptions;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;

/** Installs the live runtime and its shell in Apache's own Karaf, with no scenario and no listener. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class StockKarafIT extends KarafTestSupport {
    private static final Path SCENARIO = ROOT.resolve("itests/karaf/src/test/scenario");

    @Configuration
    public Option[] configuration() throws Exception {
        return new Option[] {composite(Containers.stockKarafWith("fovea-shell", "fovea-player")), ExternalBroker.start()
        };
    }

    @Test
    public void aTemplateWaitsForItsScenarioBundleAndStartsWhenItComes() throws IOException {
        assertTrue(Arrays.stream(context.getBundles())
                .noneMatch(bundle -> bundle.getLocation().matches(".*fovea-(solar|telco|simulator).*")));
        Sky sky = new Sky(karaf, "1-single-cloud", scratch);
        Path template = cloudTemplate("patient");

        karaf.run("fovea:deploy " + template);

        String waiting = karaf.run("fovea:templates --no-format");
        assertTrue(waiting, waiting.contains("\twaiting\t") && waiting.contains("Clusters"));

        karaf.run("feature:install fovea-solar");
        karaf.awaitOutput("fovea:templates --no-format", "patient\tactive");
        karaf.run("fovea:play --speed max --advance always --wait " + sky.events());

        assertStoredAsInAReplay("patient", template, sky);
        assertTrue(karaf.run("fovea:results --no-format --limit 1 patient 1").contains("\tfinal\t"));
    }

    @Test
    public void installingFeaturesBesideALiveSituationStopsNoBundle() throws IOException {
        long start = startAThaw("Undisturbed");
        Path empty = Files.writeString(scratch.resolve("empty.xml"), """
                <features xmlns="http://karaf.apache.org/xmlns/features/v1.6.0" name="empty">
                  <feature name="empty" version="1.0.0"/>
                </features>
                """);

        try (StoppedBundles stopped = new StoppedBundles(context)) {
            karaf.run("feature:repo-add " + empty.toUri());
            karaf.run("feature:install empty");
            karaf.run("feature:install fovea-webhooks fovea-folders");

            assertEquals(List.of(), stopped.names());
        }
        karaf.run("fovea:advance " + (start + 120));
        assertTrue(karaf.run("fovea:situations --all --no-format Undisturbed").startsWith("Undisturbed\t1\tfinal\t"));
    }

    @Test
    public void takesEventsFromAnExternalBrokerAndPublishesResultsThere() throws IOException {
        long start = deployThaw("Remote");
        karaf.run("config:property-set -p org.fovea.jms url tcp://127.0.0.1:"
                + Integer.getInteger(ExternalBroker.JMS_PORT));

        try (StompClient client = new StompClient(Integer.getInteger(ExternalBroker.STOMP_PORT))) {
            client.subscribe("fovea.results");
            karaf.run("feature:install fovea-jms");
            karaf.awaitOutput("fovea:health --no-format", "jms\tok");
            client.send(
                    "fovea.events",
                    "%d,north_1,Temperature,-5\n%d,north_1,Temperature,-20".formatted(start, start + 200));

            // Those of the other tests come first.
            List<String> received = new ArrayList<>();
            while (received.size() < 2) {
                Stream.of(client.receive())
                        .filter(result -> result.contains("Remote"))
                        .forEach(received::add);
            }
            assertEquals(stored("Remote", Log.RESULTS), received);
        }
        // The other tests would have to wait for this source to become idle.
        karaf.retrying(Monitor.class, Monitor::statistics).sources().forEach(status -> karaf.end(status.source()));
    }

    /** It lasts 120 iterations because MVEL starts to generate classes after 50 calls, when a wrong loader shows. */
    @Test
    public void followsAThawOnBothEngines() throws IOException {
        Path events = Files.write(scratch.resolve("freezers.csv"), readings());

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
        Path out = replay(
                engine,
                SCENARIO.resolve("thaw.sptl"),
                SCENARIO.resolve("cold-store.ttl"),
                events,
                "--engine " + engine);
        String summary = Files.readString(out.resolve("summary.json")).replaceAll("\\s", "");
        assertTrue(summary, summary.contains("{\"" + expectedEngine + "\":2}"));
        return Files.readAllLines(out.resolve("results.jsonl"));
    }

    /** Deploys the thaw template under a name, and returns the second at which it should see a situation start. */
    private long deployThaw(String name) throws IOException {
        String text = Files.readString(SCENARIO.resolve("thaw.sptl")).replace("\"Thaw\"", '"' + name + '"');
        karaf.run("fovea:deploy-knowledge " + SCENARIO.resolve("cold-store.ttl"));
        karaf.run("fovea:deploy " + Files.writeString(scratch.resolve(name + ".sptl"), text));
        Long watermark = karaf.retrying(Monitor.class, Monitor::statistics).watermark();
        return watermark == null ? 1_000_000_000 : watermark / 1000 + 600;
    }

    private long startAThaw(String name) throws IOException {
        long start = deployThaw(name);
        String rows = "time,node,measurement,value\n" + start + ",north_1,Temperature,-5\n";
        karaf.run("fovea:play --wait --advance always " + Files.writeString(scratch.resolve("warm.csv"), rows));
        assertTrue(karaf.run("fovea:situations --no-format").startsWith(name + "\t1\tlive\t"));
        return start;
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
}
