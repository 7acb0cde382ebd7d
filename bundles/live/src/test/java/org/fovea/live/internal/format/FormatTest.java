package org.fovea.live.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.events.Demand;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.FieldType;
import org.fovea.api.live.Deployments;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionAction;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.processing.EncodedValue;
import org.fovea.api.processing.LostSituation;
import org.fovea.api.processing.Mute;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.processing.RegistryState;
import org.fovea.api.processing.SituationState;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.results.Output;
import org.fovea.api.source.Document;
import org.fovea.api.topology.TopologyState;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.EventFormat;
import org.fovea.wire.PlainFormat;
import org.junit.jupiter.api.Test;

class FormatTest {
    private static final Indication INDICATION = new Indication(Area.of("t:a", "t:b"), 5, -7);
    private static final AreaRegistration REGISTRATION =
            new AreaRegistration(1, 2, new TimeFrame(-5, 9), Area.of("t:a"), Area.of("t:a", "t:b"));

    private static List<Object> everyKind() {
        return Arrays.asList(
                null,
                "",
                "é\uD83D",
                -0.0,
                Double.NaN,
                Long.MIN_VALUE,
                Long.MAX_VALUE,
                -1,
                true,
                1.5f,
                (short) 2,
                (byte) -3,
                'x',
                BigInteger.TEN.pow(30),
                new BigDecimal("1.50"),
                REGISTRATION.frame(),
                INDICATION,
                REGISTRATION,
                new MeasurementEvent("t:a", 3, 4, "text"),
                CollisionAction.NoAction,
                new EncodedValue("Peak", new ArrayList<>(List.of(1))),
                Area.of("t:a").copy(),
                new TreeSet<>(Set.of(2, 1)),
                new LinkedHashSet<>(List.of(2, 1)),
                new LinkedList<>(List.of(1)),
                new ArrayList<>(List.of("a", "a")),
                new TreeMap<>(Map.of(1, 2)),
                new LinkedHashMap<>(Map.of("k", 2L)),
                new int[][] {{1}, {}},
                new String[] {"a", null},
                new Object[] {1, "b"});
    }

    @Test
    void everyPlainValueComesBackAsTheTypeItHad() {
        for (Object value : everyKind()) {
            Encoder out = new Encoder();
            PlainFormat.write(out, value);
            Object read = PlainFormat.read(new Decoder(out.toBytes()));
            assertThat(Arrays.deepToString(new Object[] {read})).isEqualTo(Arrays.deepToString(new Object[] {value}));
            assertThat(read == null ? null : read.getClass()).isEqualTo(value == null ? null : value.getClass());
        }
    }

    @Test
    void anyEventsComeBackBitForBit() {
        Random random = new Random(1);
        EventBatch.Builder builder = new EventBatch.Builder(0);
        for (int i = 0; i < 5_000; i++) {
            builder.add(
                    random.nextLong() >> 11,
                    random.nextInt(Integer.MAX_VALUE),
                    Double.longBitsToDouble(random.nextLong()),
                    random.nextInt(5) == 0 ? "t" + random.nextInt(50) : null);
        }
        EventBatch events = builder.build();
        EventBatch read = EventFormat.read(EventFormat.write(events), stream -> stream);
        assertThat(read.size()).isEqualTo(events.size());
        for (int i = 0; i < events.size(); i++) {
            assertThat(Arrays.asList(read.time(i), read.stream(i), read.value(i), read.payload(i)))
                    .isEqualTo(Arrays.asList(events.time(i), events.stream(i), events.value(i), events.payload(i)));
        }
    }

    /** If this fails, stores that users have would be misread: raise the store's version and migrate them. */
    @Test
    void theSpellingOfVersionOneIsUnchanged() {
        Map<String, Object> context = new LinkedHashMap<>();
        context.put("$$all", new ArrayList<>(everyKind()));
        SituationState state = new SituationState(REGISTRATION, List.of(INDICATION), context);
        ProcessingState.Scenario scenario = new ProcessingState.Scenario(
                "River",
                "v1",
                new TopologyState(
                        8,
                        List.of(new TopologyState.Rule(
                                -9, 1, true, List.of(new HeldEvent(1, new MeasurementEvent("t:a", 3, 4, null)))))),
                3,
                List.of(INDICATION),
                List.of(new ProcessingState.Situation(
                        "v0",
                        REGISTRATION,
                        List.of(INDICATION),
                        state,
                        List.of(state),
                        4,
                        5,
                        new Output.Result.Origin(6, 1, true))),
                new RegistryState(
                        List.of(new RegistryState.Hold(REGISTRATION, 2)),
                        List.of(new RegistryState.Owner(2, List.of(0), List.of(), -1))),
                List.of(new LostSituation("v0", state, Output.Result.Type.MERGED, 2, 3, 9)),
                List.of("Rain"));
        byte[] snapshot = SnapshotFormat.write(new Snapshot(
                new ProcessingState(
                        8,
                        7,
                        6,
                        2,
                        5,
                        List.of(scenario),
                        List.of(new Mute("urn:a", 3, "why")),
                        List.of(new DerivedEvent(
                                "Rain", "Rain", 8, List.of("urn:a"), 1, Map.of("values", List.of(2.5)), null)),
                        List.of(new ProcessingState.Program(
                                "sums", "v2", true, false, Map.of("last", Event.reading("Level", "a", 7, 2)))),
                        List.of(new DerivedEvent(
                                "stream:sum",
                                "program:gone",
                                9,
                                List.of(),
                                1,
                                Map.of(),
                                Event.reading("sum", null, 9, 1)))),
                Duration.ofHours(1),
                new Budgets(1, 2, 3)));
        ProgramSlot.Version program = new ProgramSlot.Version("p", ProgramKind.EML, "hash", Map.of("level", "2"));
        Setup setup = Setup.EMPTY
                .withKnowledge("k", new Deployments.Part("k", "hash", 3))
                .with(new Setup.Version("a.sptl", "hash", Map.of("radius", "2")))
                .with(new Setup.Slot("a.sptl", "v1", Deployments.Status.WAITING, "why", "River", "v0", 4L))
                .with(ProgramSlot.empty(program, null)
                        .started(program, 5L, new Demand(false, Map.of("Order", Map.of("due", FieldType.TIME)))))
                .without(
                        ProgramSlot.empty(
                                new ProgramSlot.Version("q", ProgramKind.APPLICATION, "hash", Map.of()), null),
                        Optional.of(new Document("q", new byte[1])));
        byte[] parked =
                ProgramFormat.write(new Parked(List.of(1), List.of(new Message("p", 2, "ada", Map.of("add", 3L)))));
        assertThat(ProgramFormat.write(ProgramFormat.parked(parked))).isEqualTo(parked);
        assertThat(SnapshotFormat.write(SnapshotFormat.read(snapshot))).isEqualTo(snapshot);
        assertThat(SetupFormat.read(SetupFormat.write(setup))).isEqualTo(setup);
        assertThat(Stream.of(snapshot, SetupFormat.write(setup), parked)
                        .map(bytes -> new Document("", bytes).sha256().substring(0, 16)))
                .containsExactly("88dc1844bac28b50", "23cae873928d72f8", "efc03ec4fd7e8cd4");
    }
}
