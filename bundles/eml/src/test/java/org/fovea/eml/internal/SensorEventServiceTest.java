package org.fovea.eml.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.eml.internal.Xml.COUNT;
import static org.fovea.eml.internal.Xml.VALUE;
import static org.fovea.eml.internal.Xml.complex;
import static org.fovea.eml.internal.Xml.crossing;
import static org.fovea.eml.internal.Xml.eml;
import static org.fovea.eml.internal.Xml.filter;
import static org.fovea.eml.internal.Xml.following;
import static org.fovea.eml.internal.Xml.is;
import static org.fovea.eml.internal.Xml.keep;
import static org.fovea.eml.internal.Xml.level;
import static org.fovea.eml.internal.Xml.meanSensor;
import static org.fovea.eml.internal.Xml.measured;
import static org.fovea.eml.internal.Xml.put;
import static org.fovea.eml.internal.Xml.quantity;
import static org.fovea.eml.internal.Xml.reading;
import static org.fovea.eml.internal.Xml.say;
import static org.fovea.eml.internal.Xml.simple;
import static org.fovea.eml.internal.Xml.soap;
import static org.fovea.eml.internal.Xml.tag;
import static org.fovea.eml.internal.Xml.timer;
import static org.fovea.eml.internal.Xml.view;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fovea.api.http.WebReply;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.results.Log;
import org.fovea.eml.internal.xml.XmlReader;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SensorEventServiceTest extends ServiceTestSupport {
    @Test
    void eachLevelOfFilterDeliversItsOwnMessages() {
        subscribe("all", "");
        subscribe("topic", tag("wsnt:TopicExpression", "air"));
        subscribe("1", level(1, "//swe:value = 31"));
        subscribe("2", level(2, filter(is("value", "LessThan", quantity("30 Cel")))));
        subscribe("3", level(3, crossing()));

        ok(FEED, Xml.notify("water", measured(1, "28 Cel")));
        ok(FEED, soap(Xml.notify("air", measured(2, "31 Cel"))));
        ok(FEED, measured(3, "29 Cel"));

        assertThat(values("all", 3)).containsExactly("28", "31", "29");
        assertThat(values("topic", 1)).containsExactly("31");
        assertThat(values("1", 1)).containsExactly("31");
        assertThat(values("2", 2)).containsExactly("28", "29");
        assertThat(values("3", 2)).containsExactly("alert up 28 31", "all clear down 31 29");
        assertThat(received("all").get(0)).contains(measured(1, "28 Cel"), "<wsnt:Notify", ">water</wsnt:Topic>");
        assertThat(received("3").get(0)).contains("<em:DerivedEvent", "http://www.opengis.net/em/roles/0.2/cause");
    }

    @Test
    void aSubscriptionIsPausedResumedAndEnded() {
        String id = subscribe("own", "");
        subscribe("witness", "");
        int value = 0;

        for (String operation : List.of("PauseSubscription", "ResumeSubscription", "Unsubscribe")) {
            assertThat(text(post(ANN, id, soap(operation(operation))))).contains(operation + "Response");
            ok(FEED, measured(1, ++value + " m"));
        }

        assertThat(values("witness", 3)).hasSize(3);
        assertThat(values("own", 1)).containsExactly("2");
        assertThat(text(post(ANN, id, operation("Unsubscribe")))).contains("ResourceUnknownFault");
    }

    @Test
    void aSubscriptionEndsAtItsTerminationTime() {
        String id = subscribe("own", "", tag("wsnt:InitialTerminationTime", "P1D"));

        assertThat(text(post(ANN, id, renew("2999-01-01T00:00:00Z")))).contains("RenewResponse", "2999-01-01");
        assertThat(text(post(ANN, id, renew("2001-01-01T00:00:00Z")))).contains("UnacceptableTerminationTimeFault");
        assertThat(listed(ANN)).contains("2999-01-01");
        post(ANN, id, renew("PT0.05S"));

        Rig.await(() -> !listed(ANN).contains(id));
    }

    @Test
    void subscriptionsPatternStateAndQueuesSurviveARestart() throws Exception {
        subscribe("own", level(3, crossing()));
        refusing = true;
        ok(FEED, Xml.notify("air", measured(1, "28 Cel"), measured(2, "31 Cel")));
        Rig.await(() -> refused.get() > 1);

        stop();
        refusing = false;
        start();
        ok(FEED, measured(3, "29 Cel"));

        assertThat(values("own", 2)).containsExactly("alert up 28 31", "all clear down 31 29");
    }

    @Test
    void timersRunOnThroughSilenceAndARestart() throws Exception {
        subscribe(
                "own",
                level(
                        3,
                        eml(timer(
                                "tick",
                                keep(COUNT).replace("'$id'", "'' outputName='tick'"),
                                tag("TimerInterval", "PT0.1S")))));
        values("own", 2);

        stop();
        int before = received("own").size();
        start();

        // One that was under way at the stop comes again.
        List<String> counts = values("own", before + 3).stream().distinct().toList();
        assertThat(counts)
                .isEqualTo(IntStream.rangeClosed(1, counts.size())
                        .mapToObj(i -> i + " tick")
                        .toList());
    }

    @Test
    void aLaterAccountOfTheSameNameInheritsNothing() throws Exception {
        String id = subscribe("first", "");
        Account namesake = new Account(ANN.name(), ANN.roles(), "id:later");
        accounts.set(accounts.indexOf(ANN), namesake);
        stop();
        start();

        ok(namesake, Xml.subscribe(address("second"), ""));
        ok(FEED, measured(1, "1 m"));

        assertThat(values("second", 1)).containsExactly("1");
        assertThat(listed(namesake)).contains("owner=ann").doesNotContain(id, "id:later");
        assertThat(text(post(namesake, id, operation("Unsubscribe")))).contains("ResourceUnknownFault");
        assertThat(listed(ADMIN)).contains(id, address("first") + ", queued=0");
        assertThat(received("first")).isEmpty();
    }

    @Test
    void theListHasASubscriptionsWarnings() {
        subscribe("own", level(2, filter(is("value", "LessThan", quantity("30 degC")))));

        assertThat(listed(ANN)).contains("the unit \"degC\" is unknown");
    }

    @Test
    void onlyAllowedHostsGetAnything() {
        subscribe("own", "");
        poster.configure(Map.of());

        WebReply reply = post(ANN, null, Xml.subscribe(address("other"), ""));
        ok(FEED, measured(1, "1 m"));

        assertThat(reply.status()).isEqualTo(400);
        assertThat(text(reply)).contains("SubscribeCreationFailedFault", "org.fovea.outbound");
        Rig.await(() -> listed(ANN).contains("lastProblem=the server may not post"));
        assertThat(received).isEmpty();
    }

    @Test
    void theQueueOfAnAbsentConsumerKeepsItsNewestMessages() {
        service.configure(Map.of("retry", "5ms", "queue.limit", "2"));
        subscribe("own", "");
        refusing = true;

        ok(FEED, Xml.notify("air", measured(1, "1 m"), measured(2, "2 m"), measured(3, "3 m")));
        Rig.await(() -> listed(ANN).contains("queued=2, dropped=1"));
        int tries = refused.get();
        Rig.await(() -> refused.get() > tries);
        refusing = false;

        assertThat(values("own", 2)).containsExactly("2", "3");
    }

    @Test
    void anAccountsQueuesShareOneLimit() {
        service.configure(Map.of("retry", "5ms", "queue.account.limit", "4"));
        subscribe("one", "");
        subscribe("two", "");
        ok(BOB, Xml.subscribe(address("bob"), ""));
        refusing = true;

        ok(FEED, Xml.notify("air", measured(1, "1 m"), measured(2, "2 m"), measured(3, "3 m")));

        Rig.await(() -> listed(ANN).matches("(?s)(.*queued=2, dropped=1){2}.*")
                && listed(BOB).contains("queued=3, dropped=0"));
        assertThat(listed(BOB)).doesNotContain("queues are full");
    }

    @Test
    void anAccountsSubscriptionsHaveOneSizeInSum() {
        String large = Xml.subscribe(address("own"), "<!--" + "x".repeat(900_000) + "-->");
        IntStream.range(0, 4).forEach(i -> ok(ANN, large));

        assertThat(text(post(ANN, null, large))).contains("may have 4000000 characters in all");
        ok(BOB, large);
    }

    @Test
    @Tag("slow")
    void patternsThatMultiplyEventsHoldUpNoOtherSubscription() {
        List<String> patterns = new ArrayList<>(List.of(simple("a0", keep(COUNT)), simple("b0", keep(COUNT))));
        for (int i = 1; i <= 40; i++) {
            for (String name : List.of("a", "b")) {
                patterns.add(complex(name + i, keep(COUNT), "a" + (i - 1), "OR", "b" + (i - 1)));
            }
        }
        patterns.add(following("a8", "long", put(say("x".repeat(500_000)))));
        String greedy = subscribe("greedy", level(3, eml(patterns.toArray(String[]::new))));
        subscribe("own", "");

        ok(FEED, measured(1, "1 m"));

        assertThat(values("own", 1)).containsExactly("1");
        assertThat(rig.lines(Log.MATCHES).stream()
                        .filter(line -> line.contains(greedy))
                        .count())
                .isEqualTo(64);
    }

    @Test
    void eachOperationNeedsItsRoleAndOthersSubscriptionsAreUnknown() {
        String id = subscribe("own", "");

        assertThat(post(ANN, null, measured(1, "1 m")).status()).isEqualTo(403);
        assertThat(post(FEED, null, Xml.subscribe(address("own"), "")).status()).isEqualTo(403);
        assertThat(post(FEED, null, register(meanSensor("s", "a", "b", 1))).status())
                .isEqualTo(403);
        assertThat(text(post(BOB, id, operation("Unsubscribe")))).contains("ResourceUnknownFault");
        assertThat(listed(BOB)).isEqualTo("[]");
        assertThat(post(ADMIN, id, operation("Unsubscribe")).status()).isEqualTo(200);
    }

    @Test
    void whatIsNotSupportedIsRefusedByNameAndLeavesNothing() {
        String own = address("own");
        Map<String, String> faults = Map.of(
                Xml.subscribe(own, level(3, eml(simple("p", put(COUNT), view("Sorted"))))),
                "InvalidMessageContentExpressionFault.*request:3:.*unknown view \"Sorted\"",
                Xml.subscribe(own, "<wsnt:ProducerProperties/>"),
                "InvalidFilterFault.*ProducerProperties",
                Xml.subscribe(own, "", tag("wsnt:SubscriptionPolicy", "<UpdateInterval/>")),
                "UnsupportedPolicyRequestFault.*UpdateInterval",
                Xml.subscribe(own, level(3, eml(timer("p", put(COUNT), tag("TimerInterval", "PT0.001S"))))),
                "every 100 ms at most",
                soap(operation("GetCurrentMessage")),
                "soap:Sender.*GetCurrentMessage is not supported",
                "<a>",
                "not well-formed");

        faults.forEach((request, fault) -> {
            WebReply reply = post(ANN, null, request);
            assertThat(reply.status()).isEqualTo(400);
            assertThat(text(reply)).containsPattern(fault);
        });
        assertThat(listed(ADMIN)).isEqualTo("[]");
    }

    @Test
    void aRegisteredVirtualSensorCanBeSubscribedTo() {
        ok(ADMIN, register(meanSensor("virtual", "temperature", "smooth", 3)));
        subscribe("own", level(2, filter(is("sensorID", "EqualTo", "virtual"))));

        ok(FEED, Xml.notify("air", measured(1, "10 Cel"), measured(2, "20 Cel"), measured(3, "30 Cel")));

        assertThat(values("own", 1)).containsExactly("20");
        assertThat(received("own").get(0)).contains("uom=\"Cel\"", "href=\"virtual\"", "href=\"smooth\"");
        assertThat(text(post(ADMIN, null, register(meanSensor("back", "smooth", "temperature", 1)))))
                .contains("would feed itself");
    }

    @Test
    void aPublishersRealDescriptionIsAccepted() throws IOException {
        String description = Files.readString(ReplayTestSupport.sample("ses/RegPub_SensorML"));

        assertThat(ok(FEED, register(description))).contains("RegisterPublisherResponse");
    }

    @Test
    void aRemovedRuleGivesNoMoreResults() throws IOException {
        String rule = XmlReader.read(Rig.document(ReplayTestSupport.sample("epos/Overshoot_Rule1")))
                .xml();
        String low = Files.readString(ReplayTestSupport.sample("epos/Overshoot_Notify1"));
        String high = Files.readString(ReplayTestSupport.sample("epos/Overshoot_Notify2"));
        String id = subscribe("own", level(3, rule));
        List.of(low, high).forEach(observation -> ok(FEED, observation));

        post(ANN, id, operation("Unsubscribe"));
        List.of(low, high).forEach(observation -> ok(FEED, observation));

        assertThat(values("own", 1)).containsExactly("470");
        assertThat(rig.lines(Log.MATCHES)).hasSize(1);
    }

    @Test
    void aNotifyFeedsDeployedDocumentsWhoseOutputsSubscriptionsRead() {
        rig.programs().put(ProgramSource.of(ProgramKind.EML, Rig.document("heat.xml", crossing())), "admin");
        subscribe("own", level(3, eml(reading("up", "relayed", put(VALUE)))));

        ok(FEED, Xml.notify("air", measured(1, "28 Cel"), measured(2, "31 Cel")));
        rig.intake().advanceTo(10_000);

        assertThat(values("own", 1)).singleElement().asString().startsWith("alert relayed");
    }

    @Test
    void anObservationThatNoStreamTakesStillReachesTheSubscriptions() {
        subscribe("own", "");

        ok(FEED, measured(1, "1 m"));

        assertThat(values("own", 1)).containsExactly("1");
        assertThat(rig.intake().setAside(0, 10)).singleElement().asString().contains("declares no stream");
    }
}
