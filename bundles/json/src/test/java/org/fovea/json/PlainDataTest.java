package org.fovea.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlainDataTest {
    @Test
    void decimalsKeepTheirDigitsAndFieldsTheirOrder() throws IOException {
        String text = "{\"z\":[1.10,12345678901234567890123,true,null],\"a\":{\"b\":\"é\\n\"},\"c\":[]}";

        assertThat(JsonWriter.PLAIN.text(read(JsonReader.DECIMALS, text))).isEqualTo(text);
    }

    @Test
    void aNumberBeyondAnyDecimalIsAFaultWithAPlace() {
        assertThatThrownBy(() -> read(JsonReader.DECIMALS, "{\n\"a\": 1e99999999999}"))
                .isInstanceOfSatisfying(JsonParseException.class, fault -> {
                    assertThat(fault.getOriginalMessage()).isEqualTo("the number is out of range");
                    assertThat(fault.getLocation().getLineNr()).isEqualTo(2);
                });
    }

    @Test
    void whatIsUnmodifiableIsSoAtEveryDepth() throws IOException {
        Map<String, Object> outer = read(JsonReader.DECIMALS.unmodifiable(), "{\"a\":[{\"b\":1}]}");

        List<?> list = (List<?>) outer.get("a");
        assertThat(outer).isUnmodifiable();
        assertThat(list).isUnmodifiable();
        assertThat((Map<?, ?>) list.get(0)).isUnmodifiable();
    }

    @Test
    void aDoubleKeepsItsPointAndNaNIsText() {
        assertThat(JsonWriter.PLAIN.line(List.of(2L, 2.0, Double.NaN)))
                .asString(UTF_8)
                .isEqualTo("[2,2.0,\"NaN\"]\n");
    }

    @Test
    void onlyBytesEscapeASurrogatePair() {
        assertThat(JsonWriter.PLAIN.text("\ud83d\ude00")).isEqualTo("\"\ud83d\ude00\"");
        assertThat(JsonWriter.PLAIN.bytes("\ud83d\ude00")).asString(UTF_8).isEqualTo("\"\\uD83D\\uDE00\"");
    }

    @Test
    void aFormatSeesEveryMember() {
        JsonWriter rounding = new JsonWriter(new JsonFactory()) {
            @Override
            public void write(JsonGenerator json, Object value) throws IOException {
                super.write(json, value instanceof Double number ? (Object) Math.round(number) : value);
            }
        };

        assertThat(rounding.text(Map.of(1, Set.of(Map.of("a", 2.6))))).isEqualTo("{\"1\":[{\"a\":3}]}");
    }

    private static Map<String, Object> read(JsonReader reader, String text) throws IOException {
        try (JsonParser json = new JsonFactory().createParser(text)) {
            json.nextToken();
            return reader.object(json);
        }
    }
}
