package org.fovea.solar.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTest {
    private static final Vector MIDDLE = new Vector(0, 0);

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0} m apart, every {1} s: {2} m, {3} deep, at {4} m/s toward {5}")
    @CsvSource(textBlock = """
             15,  1,  100, 0.7,   3,  20
             15,  1,  100, 0.7,  25, 200
             50,  1,  300, 0.15, 10, 359
             50, 10,  300, 0.15,  3,  75
             50, 10,  300, 0.15, 10, 130
             50, 10,  400, 0.7,  25, 250
             50, 30,  300, 0.7,   5, 310
            150, 10,  700, 0.15,  3, 110
            150, 10,  700, 0.15, 25,  33
            150, 60,  900, 0.7,   8, 165
            """)
    void isMeasuredAtAnySpacingPeriodAndDepth(
            double spacing, int period, double size, double depth, double speed, double heading) throws IOException {
        Motion motion = new Motion(speed, heading);
        assertMeasures(
                Scene.grid(spacing, period)
                        .shadow(Vector.toward(Math.toRadians(heading), 3 * spacing), size, depth, motion),
                motion);
    }

    @Test
    void isMeasuredWhereTheSpacingVariesTenfold() throws IOException {
        Motion motion = new Motion(18, 300);
        assertMeasures(Scene.uneven(2).shadow(motion.velocity().times(20), 800, 0.4, motion), motion);
    }

    @Test
    void isMeasuredDespiteDeadAndMisplacedPanels() throws IOException {
        Motion motion = new Motion(8, 100);
        Scene scene = Scene.grid(50, 10)
                .shadow(new Vector(150, 0), 350, 0.17, motion)
                .with((place, time, share) -> place.east() == 100 && time > -60 ? 0 : share)
                .with((place, time, share) -> place.north() == 50 && Math.abs(time + 90) < 20 ? 0.83 : share);
        assertMeasures(scene, motion);
    }

    @Test
    void eachOfTwoShadowsHasItsOwn() throws IOException {
        Motion east = new Motion(6, 90);
        Motion west = new Motion(12, 270);
        Scene scene = Scene.grid(50, 10)
                .shadow(new Vector(100, 220), 250, 0.5, east)
                .shadow(new Vector(-100, -220), 250, 0.5, west);
        Sky sky = scene.sky(folder, null);
        assertNear(sky.motion(sky.shadowAt(scene.where(place -> place.north() > 0)), null), east);
        assertNear(sky.motion(sky.shadowAt(scene.where(place -> place.north() < 0)), null), west);
    }

    @Test
    void noiseAFaultAndDuskShowNone() throws IOException {
        Scene noise = Scene.grid(50, 10).noise(0.1);
        Scene fault = Scene.grid(50, 10).with((place, time, share) -> place.length() < 120 && time > -90 ? 0.3 : 1);
        Scene dusk = Scene.grid(50, 10).with((place, time, share) -> 0.4 - time / 1000);
        for (Scene scene : new Scene[] {noise, fault, dusk}) {
            assertThat(scene.sky(folder, null).motion(scene.where(place -> place.length() < 120), null))
                    .isNull();
        }
    }

    @Test
    void underAnEvenOvercastTheFormerOneHolds() throws IOException {
        Scene scene = Scene.grid(50, 10).with((place, time, share) -> 0.3);
        Motion former = new Motion(7, 45);
        assertThat(scene.sky(folder, former).motion(scene.where(MIDDLE::equals), former))
                .isEqualTo(former);
    }

    private void assertMeasures(Scene scene, Motion truth) throws IOException {
        assertNear(scene.sky(folder, null).motion(scene.shadedAt(0), null), truth);
    }

    private static void assertNear(Motion measured, Motion truth) {
        assertThat(measured.speed()).isCloseTo(truth.speed(), Percentage.withPercentage(15));
        assertThat(Math.IEEEremainder(measured.heading() - truth.heading(), 360))
                .isBetween(-8.0, 8.0);
    }
}
