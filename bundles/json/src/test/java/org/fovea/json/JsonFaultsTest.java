package org.fovea.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFaultsTest {
    private static final JsonFactory SHALLOW = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(2).build())
            .build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"a": 1      | the text ends too early
            {"a":        | the text ends too early
            ["a          | the text ends too early
            [high]       | Unrecognized token 'high'
            [NaN]        | Non-standard token 'NaN'
            [1, // two ] | Unexpected character ('/')
            [1,]         | Unexpected character (']'): expected a valid value
            ['a']        | Unexpected character ('''): expected a valid value
            [1 2]        | Unexpected character ('2'): was expecting comma to separate Array entries
            {"a": 1]     | Unexpected close marker ']': expected '}'
            [[[1]]]      | Document nesting depth (3) exceeds the maximum allowed (2)
            """)
    void aCauseHoldsNoAdviceToProgrammers(String text, String cause) {
        assertThatExceptionOfType(JsonProcessingException.class)
                .isThrownBy(() -> read(text))
                .satisfies(fault -> assertThat(JsonFaults.cause(fault)).isEqualTo(cause));
    }

    private static void read(String text) throws IOException {
        try (JsonParser json = SHALLOW.createParser(text)) {
            json.nextToken();
            JsonReader.DECIMALS.value(json);
        }
    }
}
