package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.ops4j.pax.exam.CoreOptions.composite;
import static org.ops4j.pax.exam.CoreOptions.propagateSystemProperties;
import static org.ops4j.pax.exam.CoreOptions.vmOptions;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;

/**
 * Redeploys changed rules and refreshes bundles under a cap on metaspace, while situations come and go. Each round
 * refreshes every bundle of the list once, so that rounds can be compared.
 */
@Category(Slow.class)
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class SoakIT extends KarafTestSupport {
    private static final int ROUNDS = Integer.getInteger("soak.rounds", 5);
    private static final int REDEPLOYMENTS = Integer.getInteger("soak.redeployments", 500);
    private static final List<String> REFRESHED = List.of(System.getProperty(
                    "soak.bundles",
                    "rule-engine,kernel-engine,template-repository,knowledge-base,processing,solar,live")
            .split(","));

    private static final Intake.Source SOURCE = new Intake.Source("test", "soak");

    @Configuration
    public Option[] configuration() throws IOException {
        return new Option[] {
            composite(Containers.distribution()),
            propagateSystemProperties("soak.rounds", "soak.redeployments", "soak.bundles", "soak.dump"),
            // What is only softly held is no leak.
            vmOptions("-XX:MaxMetaspaceSize=256m", "-Xmx512m", "-XX:SoftRefLRUPolicyMSPerMB=0")
        };
    }

    @Test
    public void heapClassesAndThreadsLevelOff() throws Exception {
        karaf.run("fovea:deploy-knowledge " + ROOT.resolve("itests/karaf/src/test/scenario/cold-store.ttl"));
        karaf.run("fovea:deploy-knowledge " + ROOT.resolve("itests/cases/1-single-cloud/knowledge.ttl"));
        karaf.run("fovea:deploy " + cloudTemplate("clouds"));
        List<Footprint> footprints = new ArrayList<>();
        int version = 0;
        for (int round = 1; round <= ROUNDS; round++) {
            for (String bundle : REFRESHED) {
                karaf.updateAndRefresh(bundle);
                karaf.awaitOutput("fovea:templates --no-format", "clouds\tactive");
            }
            while (version < REDEPLOYMENTS * round / ROUNDS) {
                redeployAndThaw(++version);
            }
            footprints.add(Footprint.take());
            System.out.printf(
                    "%d redeployments, %d refreshes: %s%n",
                    version, round * REFRESHED.size(), footprints.get(round - 1));
        }
        dumpTheHeapIfAsked();

        assertEquals(
                REDEPLOYMENTS,
                stored("Thaw", Log.RESULTS).stream()
                        .filter(line -> line.contains("\"final\""))
                        .count());
        assertLevel(footprints, Footprint::classes, 1.03);
        assertLevel(footprints, Footprint::heapKilobytes, 1.1);
        assertLevel(footprints, Footprint::threads, 1.05);
    }

    /** An old class loader may linger for a round, so the better of the last two is held against the first two. */
    private static void assertLevel(List<Footprint> footprints, ToLongFunction<Footprint> figure, double growth) {
        long[] rounds = footprints.stream().mapToLong(figure).toArray();
        long late = Math.min(rounds[rounds.length - 2], rounds[rounds.length - 1]);
        assertTrue(footprints.toString(), late <= Math.max(rounds[0], rounds[1]) * growth);
    }

    /** A refresh would hide what redeployments leave in the engines. */
    @Test
    public void redeploymentsAloneLeaveNothingBehind() throws IOException {
        karaf.run("fovea:deploy-knowledge " + ROOT.resolve("itests/karaf/src/test/scenario/cold-store.ttl"));
        int count = REDEPLOYMENTS / ROUNDS;
        List<Footprint> footprints = new ArrayList<>();
        for (int version = 1; version <= 2 * count; version++) {
            redeployAndThaw("Alone", REDEPLOYMENTS + version);
            if (version % count == 0) {
                footprints.add(Footprint.take());
                System.out.printf("%d redeployments alone: %s%n", version, footprints.get(footprints.size() - 1));
            }
        }

        // Each version compiles to several classes.
        assertTrue(
                footprints.toString(),
                footprints.get(1).classes() - footprints.get(0).classes() < count + 100);
        assertTrue(
                footprints.toString(),
                footprints.get(1).heapKilobytes() <= footprints.get(0).heapKilobytes() * 1.1);
    }

    private void redeployAndThaw(int version) throws IOException {
        redeployAndThaw("Thaw", version);
    }

    /** Both rules change. In every other version, one has a condition that only Drools takes. */
    private void redeployAndThaw(String name, int version) throws IOException {
        String text = Files.readString(ROOT.resolve("itests/karaf/src/test/scenario/thaw.sptl"))
                .replace("name \"Thaw\"", "name \"" + name + "\"")
                .replace("alue > -15", "alue > -15." + version)
                .replace(
                        "MeasurementEvent( value",
                        version % 2 == 0 ? "MeasurementEvent( node matches \".*\", value" : "MeasurementEvent( value");
        Path file = Files.writeString(scratch.resolve("thaw.sptl"), text);
        karaf.retrying(Deployments.class, Deployments::templates);
        assertEquals("thaw.sptl is active.", karaf.run("fovea:deploy " + file).strip());

        Long watermark = karaf.retrying(Monitor.class, Monitor::statistics).watermark();
        long start = watermark == null ? 1_000_000_000 : watermark / 1000 + 600;
        String rows = "%d,north_1,Temperature,-5\n%d,north_1,Temperature,-20\n".formatted(start, start + 70);
        Document body = new Document("thaw", rows.getBytes(StandardCharsets.UTF_8));
        karaf.retrying(
                Intake.class,
                intake -> intake.submit(new Intake.Submission(SOURCE, "at-" + start, MessageFormat.CSV, body)));
        karaf.retrying(Intake.class, intake -> intake.advanceTo((start + 180) * 1000));
    }

    /** With {@code -Dsoak.dump=FILE.hprof}. */
    private static void dumpTheHeapIfAsked() throws Exception {
        String file = System.getProperty("soak.dump");
        if (file != null) {
            java.lang.management.ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new javax.management.ObjectName("com.sun.management:type=HotSpotDiagnostic"),
                            "dumpHeap",
                            new Object[] {file, true},
                            new String[] {String.class.getName(), "boolean"});
        }
    }
}
