package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.RegistryState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of an {@link AreaRegistrationManager}. A registration is written {@code situation#iteration}. */
public abstract class AreaRegistrationManagerContract {
    protected abstract AreaRegistrationManager manager();

    @Test
    public void registriesAreEmptyAndApart() {
        ask(manager().open(), 1, 1, 0, 10, "a");

        assertThat(manager().open().snapshot()).isEqualTo(RegistryState.EMPTY);
    }

    @Test
    public void framesThatOnlyTouchDoNotCollide() {
        AreaRegistry registry = manager().open();
        ask(registry, 1, 1, 0, 10, "a");

        assertThat(ask(registry, 2, 1, 10, 20, "a").granted()).isTrue();
        assertThat(ask(registry, 3, 1, 9, 11, "a").collidesWith()).containsExactly(1, 2);
    }

    @Test
    public void theSameFrameReplacesAndAnotherStays() {
        AreaRegistry registry = manager().open();
        ask(registry, 1, 1, 0, 10, "a");

        assertThat(told(ask(registry, 1, 2, 0, 10, "b").releases())).containsExactly("1#1 REPLACED 1");
        assertThat(ask(registry, 1, 3, 5, 15, "b").releases()).isEmpty();
        assertThat(held(registry)).containsExactly("1#2", "1#3");
    }

    @Test
    public void endingReleasesOnlyTheLastRegistration() {
        AreaRegistry registry = manager().open();
        ask(registry, 1, 1, 0, 10, "a");
        ask(registry, 1, 2, 10, 20, "a");

        assertThat(told(registry.end(1, false))).containsExactly("1#2 ENDED 1");
        assertThat(held(registry)).containsExactly("1#1");
    }

    @Test
    public void aKeptRegistrationStays() {
        AreaRegistry registry = manager().open();
        ask(registry, 1, 1, 0, 10, "a");

        assertThat(registry.end(1, true)).isEmpty();
        assertThat(registry.collisions(Area.of("a"), new TimeFrame(9, 20))).hasSize(1);
    }

    @Test
    public void endedSituationsGiveWayInTheOrderOfTheirNodes() {
        AreaRegistry registry = manager().open();
        for (int situation = 1; situation <= 2; situation++) {
            ask(registry, situation, 1, 0, 10, situation == 1 ? "n10" : "n2");
            ask(registry, situation, 2, 50, 60, "own" + situation);
            registry.end(situation, false);
        }

        AreaRegistry.Decision decision = ask(registry, 3, 1, 5, 15, "n2", "n10");

        assertThat(decision.granted()).isTrue();
        assertThat(told(decision.releases())).containsExactly("2#1 DISPLACED 2", "1#1 DISPLACED 1");
    }

    @Test
    public void aRefusedSituationMergesIntoTheLowestLiveOne() {
        AreaRegistry registry = manager().open();
        ask(registry, 1, 1, 10, 20, "b");
        ask(registry, 2, 1, 10, 20, "a");
        ask(registry, 3, 1, 0, 10, "c");
        ask(registry, 3, 2, 10, 20, "c");

        AreaRegistry.Decision decision = ask(registry, 3, 3, 10, 20, "a", "b", "c");

        assertThat(decision.collidesWith()).containsExactly(1, 2);
        assertThat(told(decision.releases())).containsExactly("3#1 TRANSFERRED 1", "3#2 TRANSFERRED 1");
        assertThat(told(registry.beginTurn(1))).containsExactly("3#2 SUPERSEDED 1");
        assertThat(registry.beginTurn(1)).isEmpty();
        assertThat(held(registry)).containsExactly("1#1", "2#1", "1#1");
    }

    @Test
    public void aRegistrationExpiresOnceItsEndIsPast() {
        AreaRegistry registry = manager().open();
        ask(registry, 1, 1, 0, 10, "a");

        registry.expire(10);
        assertThat(held(registry)).containsExactly("1#1");
        registry.expire(11);
        assertThat(held(registry)).isEmpty();
        assertThat(registry.end(1, false)).isEmpty();
    }

    /** Collisions go by grade, then by situation, then by start. */
    @Test
    public void aFocusAreaLocksNothingButCountsInCollisions() {
        AreaRegistry registry = manager().open();
        registry.request(new AreaRegistration(1, 1, new TimeFrame(0, 10), Area.of("x"), Area.of("a")));
        registry.request(new AreaRegistration(2, 1, new TimeFrame(5, 15), Area.of("y"), Area.of("a", "b")));
        registry.request(new AreaRegistration(2, 2, new TimeFrame(0, 15), Area.of("y"), Area.of("a", "b")));
        registry.request(new AreaRegistration(3, 1, new TimeFrame(0, 10), Area.of("b"), Area.of("z")));

        assertThat(registry.collisions(Area.of("a", "b"), new TimeFrame(0, 10)))
                .map(tuple -> name(tuple.registration()) + " " + tuple.gradeLa() + "/" + tuple.gradeFa())
                .containsExactly("3#1 1/0", "2#2 0/2", "2#1 0/2", "1#1 0/1");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    public void neverLocksANodeForTwoSituationsAtOnce(int seed) {
        AreaRegistry registry = manager().open();
        RegistryTraffic traffic = new RegistryTraffic(seed);
        for (int call = 0; call < 500; call++) {
            traffic.next(List.of(registry));
            List<AreaRegistration> all = registry.registrations();
            assertThat(all).noneMatch(one -> all.stream().anyMatch(other -> clash(one, other)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    public void aResumedRegistryAnswersAsAnUndisturbedOne(int seed) {
        AreaRegistry undisturbed = manager().open();
        AreaRegistry resumed = manager().open();
        RegistryTraffic traffic = new RegistryTraffic(seed);
        for (int call = 0; call < 500; call++) {
            List<Object> answers = traffic.next(List.of(undisturbed, resumed));
            RegistryState state = resumed.snapshot();
            assertThat(answers.get(1)).isEqualTo(answers.get(0));
            assertThat(state).isEqualTo(undisturbed.snapshot());
            resumed = call % 3 == 0 ? manager().resume(state) : resumed;
        }
    }

    /** Asks for the same nodes as locked and as focus area. */
    protected static AreaRegistry.Decision ask(
            AreaRegistry registry, int situation, int iteration, long start, long end, String... nodes) {
        return registry.request(
                new AreaRegistration(situation, iteration, new TimeFrame(start, end), Area.of(nodes), Area.of(nodes)));
    }

    private static boolean clash(AreaRegistration one, AreaRegistration other) {
        return one.situation() != other.situation()
                && one.frame().intersects(other.frame())
                && one.locked().overlaps(other.locked()) > 0;
    }

    private static List<String> held(AreaRegistry registry) {
        return registry.registrations().stream()
                .map(AreaRegistrationManagerContract::name)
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
