package org.fovea.server.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MomentsTest {
    private final Moments moments = new Moments(Instant.parse("2026-03-01T10:30:00Z"));

    @ParameterizedTest
    @CsvSource({
        "now, 2026-03-01T10:30:00Z",
        "today, 2026-03-01T00:00:00Z",
        "yesterday, 2026-02-28T00:00:00Z",
        "-1d, 2026-02-28T10:30:00Z",
        "-1h30m, 2026-03-01T09:00:00Z",
        "90.5, 1970-01-01T00:01:30.500Z",
        "1700000000, 2023-11-14T22:13:20Z",
        "1700000000001, 2023-11-14T22:13:20.001Z",
        "2024-02-29, 2024-02-29T00:00:00Z",
        "2024-02-29 12:00, 2024-02-29T12:00:00Z",
        "2024-02-29T12:00+01:00, 2024-02-29T11:00:00Z"
    })
    void readsATime(String text, Instant expected) {
        assertThat(moments.convert(text)).isEqualTo(expected.toEpochMilli());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1d", "-1", "noon", "2023-02-29", "01/02/2024", "17000000000000000"})
    void refusesAnythingElse(String text) {
        assertThatThrownBy(() -> moments.convert(text))
                .hasMessageStartingWith("expected a time such as -1d")
                .hasMessageEndingWith("but got '" + text + "'");
    }
}
