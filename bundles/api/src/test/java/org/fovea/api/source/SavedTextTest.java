package org.fovea.api.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedTextTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, false",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-16BE, true",
        "windows-1252, false"
    })
    void everyUsualEncodingGivesTheSameText(String encoding, boolean marked) {
        String text = "Zürich – 5 °C";

        assertThat(SavedText.decode(((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(encoding))))
                .isEqualTo(text);
    }
}
