package org.fovea.itests.karaf;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.fovea.api.eml.EmlLibrary;
import org.fovea.api.eml.FilterFunction;
import org.fovea.api.functions.Model;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.live.Home;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Programs;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;

/** Boots our archive as a Karaf. The tests run inside it. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class DistributionIT extends KarafTestSupport {
    /** Every manager, both engines, the functions, the scenario, and the live runtime itself. */
    private static final List<String> SWAPPED = List.of(
            "knowledge-base",
            "event-streams",
            "template-repository",
            "area-registration",
            "indication",
            "focus",
            "processing",
            "topology",
            "results",
            "rule-engine",
            "kernel-engine",
            "window-functions",
            "solar",
            "live");

    @Configuration
    public Option[] configuration() throws IOException {
        return Containers.distribution();
    }

    @Test
    public void replaysACloudFromTheShell() throws IOException {
        Path input = ROOT.resolve("itests/cases/1-single-cloud");
        Path template = Path.of(System.getProperty("karaf.home"), "templates/cloud-tracking.sptl");

        Path out = replay("out", template, input.resolve("knowledge.ttl"), input.resolve("events.csv"), "");

        assertEquals(track(input.resolve("expected/results.jsonl")), track(out.resolve("results.jsonl")));
    }

    @Test
    public void swappingAnyPartWhileEventsFlowChangesNoResult() throws Exception {
        Sky sky = new Sky(karaf, "4-crossing-clouds", scratch);
        Path template = cloudTemplate("swapped");
        karaf.run("fovea:deploy " + template);
        sky.flowTo(0.05);

        int steps = 2 * SWAPPED.size();
        for (int step = 0; step < steps; step++) {
            String name = SWAPPED.get(step / 2);
            double share = 0.05 + 0.9 * (step + 1) / steps;
            sky.settle();
            assertFalse(
                    name,
                    karaf.retrying(Operations.class, all -> all.situations("swapped", true, 0, 1))
                            .isEmpty());

            CompletableFuture<Void> flowing = CompletableFuture.runAsync(() -> sky.flowTo(share), Karaf::inANewThread);
            if (step % 2 == 0) {
                karaf.run("bundle:stop " + karaf.bundle(name).getBundleId());
                karaf.run("bundle:start " + karaf.bundle(name).getBundleId());
            } else {
                karaf.updateAndRefresh(name);
            }
            flowing.get();
        }
        sky.finish();

        assertStoredAsInAReplay("swapped", template, sky);
        Path file = karaf.retrying(Home.class, Home::path).resolve("out/results.jsonl");
        Karaf.eventually(() -> {
            assertEquals(stored(null, Log.RESULTS), Files.readAllLines(file));
            return null;
        });
    }

    @Test
    public void aHigherRankingSwitchesToTheOtherAreaRegistration() throws IOException {
        Sky sky = new Sky(karaf, "6-busy-sky", scratch);
        Path template = cloudTemplate("ranked");
        karaf.run("fovea:deploy " + template);
        sky.flowTo(0.36);
        sky.settle();
        awaitRegistrationBy("area-registration");

        karaf.run("config:property-set -p org.fovea.areas.timeline service.ranking 100");
        sky.flowTo(0.4);
        awaitRegistrationBy("area-registration-timeline");
        sky.flowTo(0.55);
        sky.settle();
        karaf.run("config:delete org.fovea.areas.timeline");
        awaitRegistrationBy("area-registration");
        sky.finish();

        assertStoredAsInAReplay("ranked", template, sky);
    }

    @Test
    public void replacingOneTemplateDisturbsNeitherItsSituationsNorAnotherTemplate() throws IOException {
        Sky sky = new Sky(karaf, "1-single-cloud", scratch);
        Path replaced = cloudTemplate("replaced");
        Path bystander = cloudTemplate("bystander");
        karaf.run("fovea:deploy " + replaced);
        karaf.run("fovea:deploy " + bystander);

        sky.flowTo(0.5);
        // The new version would see no cloud at all, so the results show which one a situation ran on.
        karaf.run("fovea:deploy --set dark=-1 --set drop=1000 " + replaced);
        sky.flowTo(0.7);
        Path broken = Files.writeString(scratch.resolve("broken"), "name \"replaced\";\nnonsense");
        String refusal = assertThrows(
                        Karaf.Refused.class, () -> karaf.run("fovea:deploy --name replaced.sptl " + broken))
                .getMessage();
        sky.finish();

        assertTrue(refusal, refusal.startsWith("replaced.sptl:2:1: "));
        assertStoredAsInAReplay("bystander", bystander, sky);
        assertEquals(
                stored("bystander", Log.RESULTS).stream()
                        .map(line -> line.replace("bystander", "replaced"))
                        .toList(),
                stored("replaced", Log.RESULTS));
    }

    /** Case L13, and then the other ways by which a version comes and goes. */
    @Test
    public void aModelIsSwappedWhileTenThousandEventsFlow() throws Exception {
        try (Pump pump = new Pump(karaf)) {
            karaf.run("fovea:model deploy " + Pump.EXAMPLE.resolve("wear-1.json"));
            karaf.run("fovea:deploy " + Pump.EXAMPLE.resolve("scoring.sptl"));
            Path broken = Files.writeString(
                    scratch.resolve("wear-3.json"),
                    Files.readString(Pump.EXAMPLE.resolve("wear-2.json"))
                            .replace("2,", "3,")
                            .replace("[0]", "[]"));

            pump.send(2_000);
            CompletableFuture<Void> flowing = CompletableFuture.runAsync(() -> pump.send(6_000), Karaf::inANewThread);
            karaf.run("fovea:model deploy " + Pump.EXAMPLE.resolve("wear-2.json"));
            String refusal = assertThrows(Karaf.Refused.class, () -> karaf.run("fovea:model deploy " + broken))
                    .getMessage();
            flowing.get();
            pump.send(2_000);
            pump.settle();

            List<String> scored = pump.scored();
            int zeros = scored.indexOf("1 1 v2");
            assertTrue(refusal, refusal.startsWith("wear-3.json: ") && refusal.contains("weights"));
            assertTrue("the first of version 2 is result " + zeros, zeros > 1_900 && zeros <= 8_000);
            assertEquals(Collections.nCopies(zeros, "1 0 v1"), scored.subList(0, zeros));
            assertEquals(Collections.nCopies(10_000 - zeros, "1 1 v2"), scored.subList(zeros, scored.size()));
            assertEquals(
                    2,
                    context.getService(context.getServiceReference(Model.class)).version());

            karaf.run("fovea:model rollback wear");
            pump.send(1);
            pump.settle();
            ServiceRegistration<Model> own = context.registerService(Model.class, new Pump.Constant(7), null);
            karaf.awaitOutput("fovea:model list", "service");
            pump.send(1);
            pump.settle();
            own.unregister();
            karaf.awaitOutput("fovea:journal --no-format --limit 1", "remove-model\twear\tversion 7");
            Files.copy(
                    Pump.EXAMPLE.resolve("wear-2.json"),
                    karaf.retrying(Home.class, Home::path).resolve("models/wear.json"));
            karaf.awaitOutput("fovea:journal --no-format --limit 1", "watched folder\tdeploy-model\twear");
            pump.send(1);
            pump.settle();

            assertEquals(List.of("1 0 v1", "1 7 v7", "1 1 v2"), pump.scored().subList(10_000, 10_003));
        }
    }

    @Test
    public void tribuoTrainsAndAnswersInTheShell() throws IOException {
        Path data = Files.writeString(scratch.resolve("points.csv"), "x,y,label\n1,1,A\n1,2,A\n5,5,B\n6,5,B\n");
        for (String kind : List.of("knn", "tree", "svm", "naive-bayes", "logistic")) {
            Path model = scratch.resolve(kind + ".json");

            karaf.run("fovea:model train --kind %s --data %s --out %s".formatted(kind, data, model));

            assertTrue(kind, karaf.run("fovea:model predict " + model + " 6 5").contains("\"value\": \"B\""));
        }
    }

    @Test
    public void theFoldersDeployAndTheSettingsPlay() throws IOException {
        Sky sky = new Sky(karaf, "2-failing-panels", scratch);
        Path template = cloudTemplate("dropped");
        Path dropped = karaf.retrying(Home.class, Home::path).resolve("templates/dropped.sptl");

        // In one update. Karaf writes each back to its file in the background, which can undo the next.
        karaf.run("config:edit org.fovea.player; config:property-set speed max; config:property-set events "
                + sky.events() + "; config:update");
        karaf.awaitOutput("fovea:plays", "waiting for an active template");
        Files.copy(template, dropped);

        karaf.awaitOutput("fovea:plays --no-format", "configured\tdone");
        assertStoredAsInAReplay("dropped", template, sky);
        Files.delete(dropped);
        karaf.awaitOutput("fovea:journal --no-format --limit 1", "watched folder\tremove\tdropped.sptl");
    }

    @Test
    public void aSubscriberReceivesWhatItsPatternsMakeOfNotifiedObservations() throws Exception {
        String eml = """
                <EML xmlns="http://www.opengis.net/eml/0.0.1"><SimplePatterns>
                  <SimplePattern patternID="p" inputName="input">
                    <SelectFunctions><SelectFunction newEventName="" outputName="sum">
                      <SelectSum propertyName="input/doubleValue"/>
                    </SelectFunction></SelectFunctions>
                    <Guard><fes:Filter>
                      <fes:Function name="isHigh"><fes:ValueReference>value</fes:ValueReference></fes:Function>
                    </fes:Filter></Guard>
                  </SimplePattern>
                </SimplePatterns></EML>""";
        EmlLibrary library = new EmlLibrary() {
            @Override
            public Map<String, FilterFunction> filterFunctions() {
                return Map.of("isHigh", (arguments, time) -> (Double) arguments.get(0) > 1);
            }
        };
        ServiceRegistration<EmlLibrary> plugIn = context.registerService(EmlLibrary.class, library, null);
        try (SensorWeb web = new SensorWeb(karaf, context)) {
            karaf.run("config:property-set -p org.fovea.outbound hosts " + web.consumerHost());
            URI subscription = Karaf.eventually(() -> web.subscribe(eml));

            web.notifyOf(50);
            web.notifyOf(150);
            assertEquals("1.5", web.nextValue());

            karaf.updateAndRefresh("eml");
            Karaf.eventually(() -> web.post(subscription, 200, "<ResumeSubscription/>"));
            web.notifyOf(200);
            // The first message comes again if the refresh cut off its delivery.
            String sum = web.nextValue();
            assertEquals("3.5", sum.equals("1.5") ? web.nextValue() : sum);

            web.post(subscription, 200, "<Unsubscribe/>");
        } finally {
            karaf.end(new Intake.Source("ses", "admin"));
            karaf.retrying(Programs.class, programs -> programs.remove("sensor-event-service.xml", "test"));
            plugIn.unregister();
        }
    }

    @Test
    public void jenaStartsOnTwoThreadsAtOnceAfterARefresh() throws Exception {
        String turtle = "@prefix : <urn:example:> . :a :lat 47.0 ; :lon 8.0 . :b :lat 47.001 ; :lon 8.0 .";
        Document document = new Document("two.ttl", turtle.getBytes(StandardCharsets.UTF_8));
        Supplier<List<Object>> query = () -> karaf.retrying(
                KnowledgeBase.class,
                base -> base.read(List.of(document))
                        .select("?VALUE :lat ?lat FILTER(fsp:distance(:a, ?VALUE) > 100)", Map.of(), name -> null));
        // The live runtime would be the first to use it.
        karaf.bundle("live").stop();
        try {
            karaf.updateAndRefresh("knowledge-base");

            CompletableFuture<List<Object>> other = CompletableFuture.supplyAsync(query, Karaf::inANewThread);

            assertEquals(List.of(":b"), query.get());
            assertEquals(List.of(":b"), other.get());
        } finally {
            karaf.bundle("live").start();
        }
    }

    @Test
    public void onlyAnAdministratorMayDeployOrAct() {
        Set<String> reading = Set.of(
                "templates",
                "programs",
                "rules",
                "knowledge",
                "situations",
                "results",
                "areas",
                "streams",
                "sources",
                "set-aside",
                "sparql",
                "plays",
                "statistics",
                "health",
                "mutes",
                "journal");
        List<String> commands = karaf.commands("fovea");
        assertTrue(commands.toString(), commands.containsAll(reading) && commands.contains("deploy"));

        for (String name : commands) {
            String help = "fovea:" + name + " --help";
            assertTrue(karaf.run(help).contains("DESCRIPTION"));
            if (reading.contains(name)) {
                assertTrue(karaf.runAs(help, "viewer").contains("DESCRIPTION"));
            } else {
                assertThrows(name, Karaf.Refused.class, () -> karaf.runAs(help, "manager", "viewer"));
            }
        }
    }

    @Test
    public void everyBundleOfOursIsActiveAndEveryCommandAvailable() {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();

        int status = karaf.retrying(
                ToolProvider.class, fovea -> fovea.run(new PrintWriter(out), new PrintWriter(err), "--help"));

        assertEquals(0, status);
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

    private void awaitRegistrationBy(String bundle) {
        Karaf.eventually(() -> {
            karaf.retrying(Operations.class, Operations::areas);
            List<Bundle> used = Stream.of(karaf.bundle("processing").getServicesInUse())
                    .filter(service -> List.of((String[]) service.getProperty("objectClass"))
                            .contains(AreaRegistrationManager.class.getName()))
                    .map(ServiceReference::getBundle)
                    .toList();
            assertEquals(List.of(karaf.bundle(bundle)), used);
            return null;
        });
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
