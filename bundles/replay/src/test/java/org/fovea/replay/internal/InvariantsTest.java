package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.Processing;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.RegistryState;
import org.fovea.api.processing.Stopwatch;
import org.fovea.api.results.Output;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.areas.internal.IndexedAreaRegistrationManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random readings steer situations that grow, jump, repeat, look back, fail and merge. */
class InvariantsTest {
    private static final int SEEDS = 150;
    private static final Draft WANDERING = new Draft()
            .set("duplicationThreshold", "3s")
            .set("potentialFocusArea", Draft.NEIGHBOURS)
            .set(
                    "initialTimeFrame",
                    "startsAt [MVEL] $$indicatedTime - $$indicatedTime % 7 * 3 [/MVEL] withDurationOf 10s")
            .part("collisions", "collisionAction addToExisting, startNew if FA overlap == 100%;")
            .mvel("contextInitialization", "$$seen = []; $$dice = 0;")
            .mvel("postIterationProcessing", """
                    foreach (level : $$seen) { $$dice += level.intValue() }
                    $$seen = [];
                    $$dice = ($$dice * 31 + $$iterationCounter) % 997;
                    $$next = $$dice % 29 == 0 ? [] : ['t:n' + (1 + $$dice % 12)];
                    if ($$dice % 3 == 1) { $$next.addAll($$lockedArea) }""")
            .publish("$$dice")
            .part("terminate", """
                    terminate if [MVEL] $$dice % 11 == 0 [/MVEL] with result FalseSituation keep area registration if [MVEL] $$dice % 2 == 0 [/MVEL];
                    terminate if [MVEL] $$dice % 13 == 0 [/MVEL] with result $$dice keep area registration if [MVEL] $$dice % 2 == 0 [/MVEL];""")
            .set("nextLockedArea", "$$next")
            .set("nextFocusArea", "$$next")
            .set("nextIterationTimeFrame", "startsAt [MVEL] $$startTime + $$dice % 4 * 4 [/MVEL] withDurationOf 10s")
            .mvel("mergeFunction", "CONTEXT_B.put('$$dice', CONTEXT_B.get('$$dice') + CONTEXT_A.get('$$dice'));");

    @Test
    void holdForAnyEventsInAnyBatchesOnAnyThreads(@TempDir Path folder) throws IOException {
        Knowledge knowledge =
                Wiring.KNOWLEDGE.load(List.of(Files.writeString(folder.resolve("knowledge.ttl"), Draft.KNOWLEDGE)));
        ScenarioTemplate template = Wiring.TEMPLATES.deploy(
                new SourceFile("wandering.sptl", WANDERING.text()), knowledge, TemplateOptions.DEFAULTS);
        Set<Object> met = new HashSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            EventBatch events = randomEvents(random, template.knowledge().streams());
            List<Output> whole = run(template, events, 1, () -> 1_000_000);
            List<Output> inPieces = run(template, events, 2, () -> 1 + random.nextInt(9_000));

            assertThat(inPieces).as("seed %d", seed).isEqualTo(whole);
            assertEveryIndicationIsClassifiedOnce(events, whole);
            assertEverySituationEndsOnce(whole);
            only(Output.Result.class, whole).forEach(result -> met.add(result.type()));
            only(Output.Classified.class, whole).forEach(classified -> met.add(classified.classification()));
            only(Output.Released.class, whole)
                    .forEach(released -> met.add(released.release().reason()));
        }
        assertThat(met)
                .containsAll(EnumSet.complementOf(EnumSet.of(Output.Result.Type.CLOSED)))
                .contains((Object[]) AreaRegistry.Reason.values());
        assertThat(met)
                .contains(Output.Classified.Classification.ADDITIONAL, Output.Classified.Classification.DUPLICATE);
    }

    private static EventBatch randomEvents(Random random, StreamCatalog streams) {
        EventBatch.Builder events = new EventBatch.Builder(0);
        long time = 100_000;
        for (int i = 0; i < 300; i++) {
            time += 1000L * random.nextInt(2);
            events.add(time, streams.find("t:n" + (1 + random.nextInt(12)), "Level"), random.nextInt(120), null);
        }
        return events.build();
    }

    private static List<Output> run(ScenarioTemplate template, EventBatch events, int threads, LongSupplier step) {
        List<Output> outputs = new ArrayList<>();
        ProcessingSettings settings =
                new ProcessingSettings(threads, Duration.ofSeconds(16), new Budgets(3, 1000, 1000), Set.of());
        long end = events.time(events.size() - 1) + 1;
        try (Processing processing = Wiring.processing(new WatchedRegistries())
                .start(List.of(template), events.time(0), settings, new Stopwatch(() -> 0))) {
            long watermark = events.time(0);
            while (watermark < end) {
                int from = events.indexOf(watermark);
                watermark = Math.min(end, watermark + step.getAsLong());
                processing.advance(events.slice(from, events.indexOf(watermark)), watermark, outputs::add);
            }
            processing.finish(outputs::add);
        }
        return outputs;
    }

    private static final class WatchedRegistries implements AreaRegistrationManager {
        @Override
        public AreaRegistry open() {
            return resume(RegistryState.EMPTY);
        }

        @Override
        public AreaRegistry resume(RegistryState state) {
            return watched(new IndexedAreaRegistrationManager().resume(state));
        }
    }

    /** The real registry, looked over after every call. */
    private static AreaRegistry watched(AreaRegistry registry) {
        return (AreaRegistry) Proxy.newProxyInstance(
                AreaRegistry.class.getClassLoader(),
                new Class<?>[] {AreaRegistry.class},
                (proxy, method, arguments) -> {
                    Object result = method.invoke(registry, arguments);
                    List<AreaRegistration> held = registry.registrations();
                    for (AreaRegistration one : held) {
                        assertThat(held.stream()
                                        .filter(other -> other.situation() != one.situation()
                                                && other.frame().intersects(one.frame())
                                                && other.locked().overlaps(one.locked()) > 0)
                                        .findAny())
                                .isEmpty();
                    }
                    return result;
                });
    }

    private static void assertEveryIndicationIsClassifiedOnce(EventBatch events, List<Output> outputs) {
        List<Long> raised = IntStream.range(0, events.size())
                .filter(i -> events.value(i) > 100)
                .mapToObj(events::time)
                .toList();
        assertThat(only(Output.Classified.class, outputs))
                .map(classified -> classified.indication().raisedAt())
                .isEqualTo(raised);
    }

    private static void assertEverySituationEndsOnce(List<Output> outputs) {
        List<Integer> started = only(Output.Classified.class, outputs).stream()
                .map(Output.Classified::situation)
                .filter(Objects::nonNull)
                .toList();
        Set<Integer> ended = new TreeSet<>();
        for (Output.Result result : only(Output.Result.class, outputs)) {
            assertThat(ended.contains(result.situation()))
                    .as("a result after the ending: %s", result)
                    .isFalse();
            if (result.type() != Output.Result.Type.INTERIM) {
                ended.add(result.situation());
            }
        }
        assertThat(started)
                .isEqualTo(IntStream.rangeClosed(1, started.size()).boxed().toList())
                .isEqualTo(List.copyOf(ended));
    }

    private static <T> List<T> only(Class<T> kind, List<Output> outputs) {
        return outputs.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Test
    void aSituationWhoseFirstRequestIsRefusedMergesWithoutHavingRun() {
        Knowledge knowledge = Wiring.KNOWLEDGE.read(
                List.of(new Document("river.ttl", Draft.KNOWLEDGE.getBytes(StandardCharsets.UTF_8))));
        ScenarioTemplate template = Wiring.TEMPLATES.deploy(
                new SourceFile("river.sptl", new Draft().text()), knowledge, TemplateOptions.DEFAULTS);
        AreaRegistry real = new IndexedAreaRegistrationManager().open();
        AreaRegistry blind = proxy(
                AreaRegistry.class,
                (self, method, arguments) ->
                        method.getName().equals("collisions") ? List.of() : method.invoke(real, arguments));
        EventBatch.Builder events = new EventBatch.Builder(2);
        events.add(0, knowledge.streams().find("t:n1", "Level"), 101, null);
        events.add(1_000, knowledge.streams().find("t:n1", "Level"), 101, null);
        List<Output> outputs = new ArrayList<>();
        try (Processing processing = Wiring.processing(
                        proxy(AreaRegistrationManager.class, (self, method, arguments) -> blind))
                .start(List.of(template), 0, ProcessingSettings.DEFAULTS, new Stopwatch(() -> 0))) {
            processing.advance(events.build(), 20_000, outputs::add);
        }
        assertThat(new Trial(outputs, null, "").results())
                .containsExactly("2 merged #0 [1, 11) 1", "1 final #1 [0, 10) {seen=[101.0, 101.0]}");
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
