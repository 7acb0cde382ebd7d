package org.fovea.web.internal.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.fovea.api.model.Times;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1700000000 | 1700000000000
            1700000000.25 | 1700000000250
            1.7e9 | 1700000000000
            1700000000250 | 1700000000250
            -5 | -5000
            "1700000000" | 1700000000000
            "2023-11-14T22:13:20Z" | 1700000000000
            "2023-11-14 22:13:20.25" | 1700000000250
            "2023-11-14T23:13:20+01:00" | 1700000000000
            "2023-11-14T23:13:20 01:00" | 1700000000000
            "2023-11-14T21:13:20-0100" | 1700000000000
            "2023-11-14" | 1699920000000
            """)
    void readsTimes(String json, long millis) {
        assertThat(fields("{\"time\": " + json + "}").time("time")).contains(millis);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"time": "soon"} | time cannot be "soon"
            {"time": true} | time cannot be "true"
            {"time": 1e999} | time cannot be "1e999"
            {"time": 1700000000000000} | time cannot be "1700000000000000"
            {"time": "2023-02-30"} | time cannot be "2023-02-30"
            {"time": [1, 2]} | time is given 2 times
            {"tme": 1} | there is no field "tme"
            {"time": {}} | body:1:10: expected a text or a number
            {"time": 1} {} | body:1:13: expected nothing after the object
            {"time": 1, "time": 2} | body:1:19: Duplicate field 'time'
            {"time": 1 | body:1:11: the text ends too early
            17 | body:1:1: expected an object
            """)
    void refuses(String body, String message) {
        assertThatThrownBy(() -> fields(body).time("time"))
                .isInstanceOf(Problem.class)
                .hasMessage(message);
    }

    @Test
    void anyDamageGivesAValueOrAProblem() {
        Random random = new Random(1);
        String alphabet = "{}[]\",:-+.eTZ 0189\\";
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            StringBuilder body = new StringBuilder(
                    i % 2 == 0 ? "{\"time\": \"2023-11-14T23:13:20+01:00\"}" : "{\"time\": [1700000000.5]}");
            for (int edits = random.nextInt(3); edits >= 0; edits--) {
                body.setCharAt(random.nextInt(body.length()), alphabet.charAt(random.nextInt(alphabet.length())));
            }
            try {
                fields(body.toString())
                        .time("time")
                        .ifPresent(time -> assertThat(time).isBetween(-Times.LIMIT, Times.LIMIT));
            } catch (Problem e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 4999);
    }

    private static Arguments fields(String body) {
        return JsonFields.read(body.getBytes(StandardCharsets.UTF_8), List.of("time"));
    }
}
