package org.fovea.areas.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;
import org.junit.jupiter.api.Test;

class IndexedAreaRegistryTest {
    private final AreaRegistry registry = new IndexedAreaRegistrationManager().open();

    @Test
    void theSameFrameReplacesAndAnotherStays() {
        request(1, 1, 0, 10, "a");
        assertThat(told(request(1, 2, 0, 10, "b").releases())).containsExactly("1#1 REPLACED 1");
        assertThat(request(1, 3, 5, 15, "b").releases()).isEmpty();
        assertThat(held()).containsExactly("1#2", "1#3");
    }

    @Test
    void endingReleasesOnlyTheLastRegistration() {
        request(1, 1, 0, 10, "a");
        request(1, 2, 10, 20, "a");
        assertThat(told(registry.end(1, false))).containsExactly("1#2 ENDED 1");
        assertThat(held()).containsExactly("1#1");
    }

    @Test
    void anEndedSituationGivesWay() {
        request(1, 1, 0, 10, "a");
        registry.end(1, true);
        assertThat(registry.collisions(Area.of("a"), new TimeFrame(9, 20))).hasSize(1);

        AreaRegistry.Decision decision = request(2, 1, 5, 15, "a");
        assertThat(decision.granted()).isTrue();
        assertThat(told(decision.releases())).containsExactly("1#1 DISPLACED 1");
    }

    @Test
    void aRefusedSituationMergesIntoTheLowestLiveOne() {
        request(1, 1, 10, 20, "a");
        registry.end(1, true);
        request(2, 1, 10, 20, "b");
        request(3, 1, 10, 20, "c");
        request(4, 1, 0, 10, "d");
        request(4, 2, 10, 20, "d");

        AreaRegistry.Decision decision = request(4, 3, 10, 20, "a", "b", "c", "d");
        assertThat(decision.collidesWith()).containsExactly(2, 3);
        assertThat(told(decision.releases())).containsExactly("4#1 TRANSFERRED 2", "4#2 TRANSFERRED 2");
        assertThat(registry.collisions(Area.of("d"), new TimeFrame(10, 11))
                        .get(0)
                        .registration()
                        .situation())
                .isEqualTo(2);
        assertThat(told(registry.beginTurn(2))).containsExactly("4#2 SUPERSEDED 2");
        assertThat(held()).containsExactly("1#1", "2#1", "3#1", "2#1");
    }

    @Test
    void aRegistrationStaysUntilItsEndIsOlderThanTheHistory() {
        request(1, 1, 0, 10, "a");
        registry.expire(10);
        assertThat(held()).containsExactly("1#1");
        registry.expire(11);
        assertThat(held()).isEmpty();
        assertThat(registry.collisions(Area.of("a"), new TimeFrame(0, 10))).isEmpty();
    }

    @Test
    void collisionsGoByGradeThenSituationThenStart() {
        registry.request(new AreaRegistration(1, 1, new TimeFrame(0, 10), Area.of("x"), Area.of("a")));
        registry.request(new AreaRegistration(2, 1, new TimeFrame(5, 15), Area.of("y"), Area.of("a", "b")));
        registry.request(new AreaRegistration(2, 2, new TimeFrame(0, 15), Area.of("y"), Area.of("a", "b")));
        registry.request(new AreaRegistration(3, 1, new TimeFrame(0, 10), Area.of("b"), Area.of("z")));

        assertThat(registry.collisions(Area.of("a", "b"), new TimeFrame(0, 10)))
                .map(tuple -> name(tuple.registration()) + " " + tuple.gradeLa() + "/" + tuple.gradeFa())
                .containsExactly("3#1 1/0", "2#2 0/2", "2#1 0/2", "1#1 0/1");
    }

    @Test
    void aResumedRegistryAnswersAsAnUndisturbedOne() {
        Random random = new Random(1);
        AreaRegistry resumed = new IndexedAreaRegistrationManager().open();
        for (int step = 0; step < 5000; step++) {
            long seed = random.nextLong();
            assertThat(ask(resumed, step, new Random(seed))).isEqualTo(ask(registry, step, new Random(seed)));
            assertThat(resumed.snapshot()).isEqualTo(registry.snapshot());
            resumed = new IndexedAreaRegistrationManager().resume(resumed.snapshot());
        }
    }

    @Test
    void theIndexFindsWhatASearchOfAllRegistrationsDoes() {
        Random random = new Random(2);
        for (int step = 0; step < 5000; step++) {
            ask(registry, step, random);
            Area nodes = Area.of("n" + random.nextInt(12), "n" + random.nextInt(12));
            TimeFrame frame = new TimeFrame(step / 30, step / 30 + 2);
            assertThat(registry.collisions(nodes, frame))
                    .containsExactlyInAnyOrderElementsOf(registry.registrations().stream()
                            .filter(held -> held.frame().intersects(frame))
                            .map(held -> new CollisionTuple(
                                    held,
                                    held.locked().overlaps(nodes),
                                    held.focus().overlaps(nodes)))
                            .filter(tuple -> tuple.gradeLa() + tuple.gradeFa() > 0)
                            .toList());
        }
    }

    private static Object ask(AreaRegistry asked, int step, Random random) {
        int situation = step / 20 + random.nextInt(8);
        long start = step / 30 + random.nextInt(3);
        TimeFrame frame = new TimeFrame(start, start + 1 + random.nextInt(2));
        Area locked = Area.of("n" + random.nextInt(12), "n" + random.nextInt(12));
        Area focus = Area.of("n" + random.nextInt(12), "n" + random.nextInt(12));
        asked.expire(step / 30 - 1);
        return switch (random.nextInt(8)) {
            case 0 -> asked.end(situation, random.nextBoolean());
            case 1, 2 -> asked.beginTurn(situation);
            case 3 -> asked.collisions(locked, frame);
            default -> asked.request(new AreaRegistration(situation, step, frame, locked, focus));
        };
    }

    private AreaRegistry.Decision request(int situation, int iteration, long start, long end, String... nodes) {
        return registry.request(
                new AreaRegistration(situation, iteration, new TimeFrame(start, end), Area.of(nodes), Area.of(nodes)));
    }

    private List<String> held() {
        return registry.registrations().stream()
                .map(IndexedAreaRegistryTest::name)
                .toList();
    }

    private static List<String> told(List<AreaRegistry.Release> releases) {
        return releases.stream()
                .map(release -> name(release.registration()) + " " + release.reason() + " " + release.owner())
                .toList();
    }

    private static String name(AreaRegistration registration) {
        return registration.situation() + "#" + registration.iteration();
    }
}
