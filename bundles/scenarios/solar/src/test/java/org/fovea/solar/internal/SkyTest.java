package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.Area;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkyTest {
    private static final Vector MIDDLE = new Vector(0, 0);
    private static final Motion EAST = new Motion(5, 90);

    @TempDir
    Path folder;

    @Test
    void eachPanelIsComparedWithItsOwnLevel() throws IOException {
        Scene scene = Scene.grid(50, 10).shadow(MIDDLE, 260, 0.15, EAST);
        Sky sky = scene.sky(folder, null);
        Area shadow = sky.shadowAt(scene.where(MIDDLE::equals));
        assertThat(shadow).isEqualTo(scene.shadedAt(0));
        assertThat(sky.depth(shadow)).isCloseTo(0.15, within(0.02));
        assertThat(sky.darkenedInTurn(shadow)).isTrue();
    }

    @Test
    void oneClearRowPartsTwoShadowsEvenAtThePlantsEdge() throws IOException {
        Scene scene = Scene.grid(50, 10).with((place, time, share) -> place.north() != 300 && time > -30 ? 0.5 : 1);
        Area edge = scene.where(place -> place.north() == 350);
        assertThat(scene.sky(folder, null).shadowAt(List.of(edge.iterator().next())))
                .isEqualTo(edge);
    }

    @Test
    void aFaultDarkensItsPanelsAtOnce() throws IOException {
        Scene scene = Scene.grid(50, 10).with((place, time, share) -> place.length() < 120 && time > -90 ? 0.3 : 1);
        assertThat(scene.sky(folder, null).darkenedInTurn(scene.shadedAt(0))).isFalse();
    }

    @Test
    void aFaultIsNoPartOfAShadowThatPassesIt() throws IOException {
        Scene scene = Scene.grid(50, 10).shadow(new Vector(150, 0), 260, 0.5, EAST);
        Area cloud = scene.shadedAt(0);
        scene.with((place, time, share) -> place.plus(new Vector(50, 0)).length() < 60 && time > -400 ? 0.3 : share);
        assertThat(scene.sky(folder, EAST).shadowAt(cloud)).isEqualTo(cloud);
    }

    @Test
    void aStuckPanelDoesNotMakeAnOvercastPlantLookFaulty() throws IOException {
        Scene scene = Scene.grid(50, 10)
                .with((place, time, share) -> time > -400 && !place.equals(MIDDLE) ? 0.3 : 1)
                .noise(0);
        Area dark = scene.shadedAt(0);
        assertThat(scene.sky(folder, EAST).shadowAt(dark)).isEqualTo(dark);
    }

    @Test
    void aStuckPanelIsNotForecastToChange() throws IOException {
        Scene scene = Scene.grid(50, 10)
                .shadow(new Vector(100, 0), 700, 0.5, EAST)
                .with((place, time, share) -> place.equals(MIDDLE) ? 1 : share)
                .noise(0);
        Forecast forecast = scene.sky(folder, EAST).forecast(scene.shadedAt(0), EAST, 30);
        assertThat(forecast.readings())
                .isNotEmpty()
                .doesNotContainKeys(scene.where(MIDDLE::equals).toArray(String[]::new));
    }

    @Test
    void theForecastCarriesTheShadowAlong() throws IOException {
        Scene scene = Scene.grid(50, 10).shadow(new Vector(-100, 0), 260, 0.5, EAST);
        Sky sky = scene.sky(folder, EAST);
        Forecast forecast = sky.forecast(scene.shadedAt(0), EAST, 30);

        assertThat(forecast.time().doubleValue()).isEqualTo(630);
        assertThat(forecast.readings().keySet()).containsAll(scene.shadedAt(30));
        forecast.readings()
                .forEach((node, reading) ->
                        assertThat(reading / scene.output(node, 30)).isCloseTo(1, within(0.1)));
        assertThat(sky.expected(scene.shadedAt(0), EAST)).isEqualTo(scene.shadedAt(10));

        Map<String, Double> arrivals = forecast.secondsToShade();
        assertThat(List.copyOf(arrivals.values())).isSorted();
        assertThat(arrivals.keySet()).containsAll(scene.shadedAt(60)).doesNotContainAnyElementsOf(scene.shadedAt(0));
        // The edge, now at 30 m, reaches 200 m after 34 s.
        assertThat(arrivals.get(
                        scene.where(new Vector(200, 0)::equals).iterator().next()))
                .isCloseTo(34, within(6.0));
    }

    @ParameterizedTest(name = "a reading every {0} s")
    @CsvSource({"1, 10, 630", "10, 10, 630", "20, 20, 640", "60, 60, 660"})
    void framesAndForecastsWaitForTheNextReading(int period, double frame, double time) throws IOException {
        Sky sky = Scene.grid(50, period).sky(folder, null);
        assertThat(sky.nextFrame()).isEqualTo(frame);
        assertThat(sky.forecast(List.of(), EAST, 30).time().doubleValue()).isEqualTo(time);
    }

    @Test
    void atNightNothingIsShaded() throws IOException {
        Scene scene = Scene.grid(50, 10).with((place, time, share) -> 0).noise(0);
        Sky sky = scene.sky(folder, EAST);
        Area shadow = sky.shadowAt(scene.where(MIDDLE::equals));
        assertThat(shadow).isEmpty();
        assertThat(sky.expected(shadow, EAST)).isEmpty();
    }
}
