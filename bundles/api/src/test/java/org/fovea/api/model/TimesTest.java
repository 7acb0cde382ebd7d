package org.fovea.api.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    @Test
    void secondsAreWholeWhereTheyCanBe() {
        assertThat(Times.seconds(1_700_000_000_000L)).isEqualTo(1_700_000_000L);
        assertThat(Times.seconds(-1_500)).isEqualTo(-1.5);
    }

    @Test
    void millisecondsSurviveTheWayThroughSeconds() {
        new Random(2)
                .longs(10_000, -4_000_000_000_000L, 4_000_000_000_000L)
                .forEach(millis ->
                        assertThat(Times.millis(Times.seconds(millis))).isEqualTo(millis));
    }

    @ParameterizedTest
    @CsvSource({"250ms, 250", "90s, 90000", "1.5h, 5400000", "1m30s, 90000", "2d, 172800000", "0s, 0"})
    void readsDurations(String text, long millis) {
        assertThat(Times.duration(text)).contains(Duration.ofMillis(millis));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "90", "s", "-1s", "1.s", "1 fortnight", "99999999999999999999d"})
    void refusesOtherText(String text) {
        assertThat(Times.duration(text)).isEmpty();
    }

    @Test
    void framesThatOnlyTouchDoNotOverlap() {
        assertThat(new TimeFrame(0, 10_000).intersects(new TimeFrame(10_000, 20_000)))
                .isFalse();
        assertThat(new TimeFrame(0, 10_000).overlaps(new TimeFrame(7_000, 20_000)))
                .isEqualTo(3L);
    }
}
