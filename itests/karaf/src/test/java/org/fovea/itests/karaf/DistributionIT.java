package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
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

/** Boots our archive as a Karaf. The tests run inside it. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class DistributionIT {
    @Inject
    BundleContext context;

    @Inject
    @Filter(timeout = 120_000)
    Replay replay;

    @Inject
    @Filter(value = "(name=fovea)", timeout = 120_000)
    ToolProvider fovea;

    /** Extensions are optional services, so Replay can be there before they are. */
    @Inject
    @Filter(timeout = 120_000)
    BootFinished booted;

    @Configuration
    public Option[] configuration() throws IOException {
        return Containers.distribution();
    }

    @Test
    public void tracksACloudThroughTheServices() throws IOException {
        Path input = Path.of(System.getProperty("fovea.root"), "itests/cases/1-single-cloud");
        Path out = home().resolve("data/single-cloud");

        RunSummary summary = replay.run(
                new ReplayRequest(
                        List.of(home().resolve("templates/cloud-tracking.sptl")),
                        List.of(input.resolve("knowledge.ttl")),
                        List.of(input.resolve("events.csv")),
                        out,
                        ReadOptions.DEFAULTS.withMeasurement("PVPowerProduced"),
                        TemplateOptions.DEFAULTS,
                        ProcessingSettings.DEFAULTS),
                output -> {});

        assertEquals(List.of(), summary.problems());
        assertEquals(1, summary.situations());
        assertEquals(track(input.resolve("expected/results.jsonl")), track(out.resolve("results.jsonl")));
    }

    @Test
    public void everyBundleOfOursIsActiveAndEveryCommandAvailable() {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        assertEquals(0, fovea.run(new PrintWriter(out), new PrintWriter(err), "--help"));

        assertEquals("", err.toString());
        assertTrue(out.toString(), out.toString().contains("\n  run "));
        for (Bundle bundle : context.getBundles()) {
            if (bundle.getLocation().startsWith("mvn:org.fovea/")) {
                assertEquals(bundle.getSymbolicName(), Bundle.ACTIVE, bundle.getState());
            }
        }
    }

    @Test
    public void listensOnLoopbackOnly() throws IOException {
        assumeTrue("needs Linux", Files.exists(ListeningSockets.PROCESS));
        List<String> addresses = ListeningSockets.addresses();

        assertFalse(addresses.isEmpty());
        assertTrue(addresses.toString(), ListeningSockets.LOOPBACK.containsAll(addresses));
    }

    private static Path home() {
        return Path.of(System.getProperty("karaf.home"));
    }

    /** Each result's type, iteration and panels. */
    private static List<String> track(Path results) throws IOException {
        return Pattern.compile("\"(interim|final|false|merged|failed|unfinished)\"|\"iteration\": ?\\d+|panel_\\d+")
                .matcher(Files.readString(results))
                .results()
                .map(MatchResult::group)
                .map(text -> text.replace(" ", ""))
                .toList();
    }
}
