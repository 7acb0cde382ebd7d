package org.fovea.tribuo.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.fovea.learning.internal.model.ModelFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFileTest {
    private static final String TABLE = "x,y,label / 1,1,0 / 1,2,0 / 2,2,0 / 5,5,1 / 6,5,1 / 7,4,1";
    private static final String LINE = """
            {"foveaModel": 1, "name": "m", "version": 1, "kind": "linear", "features": ["x"],
             "parameters": {"weights": [2], "bias": 1}}""";

    private Desk desk;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        desk = new Desk(folder);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Model\": 1 | Model\": 2 | reads only format 1",
                "foveaModel | other | it is no model file",
                "version\": 1 | version\": 0 | versions count from 1",
                "version\": 1 | version\": 1.5 | version must be a whole number",
                "\"m\" | \"../m\" | a name has up to",
                "linear | lineal | there is no kind of model",
                "linear | uncached-table | give it as a table",
                "linear | service | stands for a bundle",
                "[2] | [2, 3] | weights must be a list of 1 number",
                "[2] | [1e999] | must be a number",
                "\"bias\" | \"bais\" | bias is missing",
                "[2], | [2] | m.json:2:"
            })
    void aFaultyFileIsRefusedWithItsCause(String sound, String faulty, String message) {
        desk.with("m.json", LINE.replace(sound, faulty));

        assertThatThrownBy(() -> desk.calls("m.json"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void noClassThatAFileNamesIsLoaded() {
        desk.train("knn", TABLE);
        String named = new String(protobuf(), StandardCharsets.ISO_8859_1)
                .replace("org.tribuo.math.distance.L2Distance", "org.tribuo.math.distance.L1Distance");

        assertThatThrownBy(() -> readWith(named.getBytes(StandardCharsets.ISO_8859_1)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("L1Distance, which a model may not");
    }

    @ParameterizedTest
    @ValueSource(strings = {"knn", "tree", "tree --task regress", "svm", "naive-bayes"})
    @Timeout(120)
    void damagedTribuoDataAreRefusedOrAnswerOrSayWhyNot(String kind) {
        desk.train(kind, TABLE);
        byte[] sound = protobuf();
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = sound.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(round % 2 == 0 ? 256 : 4);
            try {
                Model model = readWith(damaged);
                assertThat(model.apply(List.of(6, 5)).value()).isNotNull();
            } catch (InputException | TemplateException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"knn", "tree", "svm", "naive-bayes", "logistic", "linear", "network --set epochs=1"})
    void aValueThatIsNoNumberGivesAnErrorAndNeverAnAnswer(String kind) {
        ModelCalls model = desk.train(kind, TABLE);

        for (Object value : Arrays.asList("high", Double.NaN, null)) {
            assertThatThrownBy(() -> model.score("m", 1, value))
                    .isInstanceOf(TemplateException.class)
                    .hasMessageContaining("expected a number");
        }
        assertThatThrownBy(() -> model.score("m", 1)).hasMessageContaining("takes x, y, but was given 1 value");
        assertThat(model.score("m", Map.of("y", 5, "x", 6))).isEqualTo(model.score("m", 6, 5));
    }

    private byte[] protobuf() {
        return Base64.getDecoder()
                .decode(ModelFile.read(desk.file("m.json"))
                        .parameters()
                        .get("tribuo")
                        .text());
    }

    private Model readWith(byte[] protobuf) {
        String text = new String(desk.file("m.json").content(), StandardCharsets.UTF_8)
                .replaceFirst(
                        "(\"tribuo\": \")[^\"]*", "$1" + Base64.getEncoder().encodeToString(protobuf));
        return Desk.WORKSHOP.reader().readUsers(new Document("m.json", text.getBytes(StandardCharsets.UTF_8)));
    }
}
