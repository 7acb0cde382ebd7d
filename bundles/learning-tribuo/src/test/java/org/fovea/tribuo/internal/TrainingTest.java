package org.fovea.tribuo.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.source.InputException;
import org.fovea.learning.internal.model.ModelFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingTest {
    private Desk desk;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        Random random = new Random(7);
        StringBuilder table = new StringBuilder("id,heat,shake,load,noise,state");
        for (int row = 0; row < 200; row++) {
            boolean worn = row % 4 == 0;
            double heat = (worn ? 80 : 60) + 4 * random.nextGaussian();
            double shake = (worn ? 3 : 1) + 0.4 * random.nextGaussian();
            table.append(String.format(
                    Locale.ROOT,
                    " / %d,%.2f,%.2f,%.3f,%s,%s",
                    row,
                    heat,
                    shake,
                    heat / 2 - 3 * shake,
                    random.nextBoolean() ? "up" : "down",
                    worn ? "worn" : "fine"));
        }
        desk = new Desk(folder).with("pumps.csv", table.toString());
    }

    @ParameterizedTest
    @CsvSource({
        "knn, state, accuracy, 0.95, 1",
        "tree, state, accuracy, 0.95, 1",
        "svm, state, accuracy, 0.95, 1",
        "logistic, state, accuracy, 0.95, 1",
        "naive-bayes, state, accuracy, 0.95, 1",
        "linear, load, rmse, 0, 0.02",
        "tree, load, rmse, 0, 1.5",
        "knn, load, rmse, 0, 1.5",
        "network --set epochs=200, load, rmse, 0, 1"
    })
    void eachKindLearnsAndTheSeedDecidesTheBytes(String kind, String target, String score, double least, double most) {
        String train = "train --data pumps.csv --name m --features heat,shake --kind " + kind + " --target " + target;

        desk.type(train + " --out a.json");
        desk.type(train + " --out b.json");
        desk.type(train + " --out c.json --seed 2");

        assertThat(score("a.json", score)).isBetween(least, most);
        assertThat(desk.file("b.json").content()).isEqualTo(desk.file("a.json").content());
        assertThat(ModelFile.read(desk.file("c.json")).parameters())
                .isNotEqualTo(ModelFile.read(desk.file("a.json")).parameters());
    }

    @Test
    void aModelThatLearnedNoiseByHeartIsNotJudgedOnIt() {
        String trained = desk.type("train --data pumps.csv --kind knn --set k=1 --features heat,shake --target noise");
        String evaluated = desk.type("evaluate pumps.json --data pumps.csv");

        assertThat(score("pumps.json", "accuracy")).isLessThan(0.7);
        assertThat(trained).contains("on 160 examples", "On 40 examples held out");
        assertThat(evaluated).contains("on 40 examples held out from its training");
        assertThat(trained).contains(evaluated.substring(evaluated.indexOf('\n')));
    }

    @Test
    void theExamplesThatItSawAreLeftOutHoweverTheFileWasSorted() throws IOException {
        desk.type("train --data pumps.csv --kind knn --set k=1 --features heat,shake --target noise");
        List<String> lines = new ArrayList<>(Files.readAllLines(desk.folder().resolve("pumps.csv")));
        Collections.reverse(lines.subList(1, lines.size()));
        desk.with("sorted.csv", String.join("\r\n", lines).replace(',', ';').replace('.', ','));

        assertThat(desk.type("evaluate pumps.json --data sorted.csv"))
                .isEqualTo(desk.type("evaluate pumps.json --data pumps.csv"));
    }

    @Test
    void whatWasAppendedSinceIsScoredWithTheHeldOutPart() throws IOException {
        desk.type("train --data pumps.csv --kind tree");
        desk.with("more.csv", Files.readString(desk.folder().resolve("pumps.csv")) + "200,55,1,24,up,fine");

        assertThat(desk.type("evaluate pumps.json --data more.csv")).contains("on 41 examples held out");
    }

    @Test
    void otherDataAreScoredWhole() {
        desk.type("train --data pumps.csv --kind tree --features heat");
        desk.with("new.csv", "State,Heat / fine,55 / worn,90 / worn,50 / fine,58");

        assertThat(desk.type("evaluate pumps.json --data new.csv"))
                .contains("on 4 examples:")
                .containsPattern("accuracy +0.75\n")
                .containsPattern("recall worn +0.5\n");
    }

    @Test
    void idsAreNoFeaturesAndTheLastColumnIsTheTarget() {
        assertThat(desk.type("train --data pumps.csv --kind tree")).contains("heat, shake, load, noise -> state");
        assertThat(desk.type("predict pumps.json 85 3 33 up")).contains("\"value\": \"worn\"", "\"version\": 1");
        assertThat(desk.type("list")).containsPattern("pumps +1 +tree");
    }

    @Test
    void aSerialNumberIsNoFeatureButAnIdThatRecursIs() {
        desk.with("a.csv", "sample_id,RowID,site_id,humid,y / 1,r1,7,0.1,a / 2,r2,7,0.2,a / 3,r3,8,0.3,b");

        assertThat(desk.type("train --data a.csv --kind tree")).contains(": site_id, humid -> y");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"10,20,30 / 11,21,31 / 1,3,4 / 5,6,11", "10,,30 / 11,21,31 / 7,8,9 / 5,6,11"})
    void aTableWithoutAHeaderLosesNoRowAsATitle(String table) {
        desk.with("a.csv", table);

        assertThat(desk.type("train --data a.csv --kind linear --features 1 --target 3"))
                .contains("on 4 examples");
    }

    @Test
    void eventsMayNameTheirColumnsAsForARun() {
        ModelCalls model = desk.train(
                "linear --target CO",
                "Timestamp,sensor_id,measurement,value / 1,a,Smoke,1 / 1,a,CO,3 / 2,a,Smoke,2 / 2,a,CO,5");

        assertThat(model.predict("m", 4)).isCloseTo(9, within(1e-9));
    }

    @Test
    void linesOfBasketsMayBeCompressed() throws IOException {
        desk.with("a.csv", "bread,milk / bread,milk,tea / tea");
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(desk.folder().resolve("a.csv.gz")))) {
            Files.copy(desk.folder().resolve("a.csv"), out);
        }

        desk.type("train --data a.csv --kind association --name m --out plain.json");
        desk.type("train --data a.csv.gz --kind association --name m --out packed.json");

        assertThat(desk.file("packed.json").content())
                .isEqualTo(desk.file("plain.json").content());
    }

    @Test
    void itemsThatDifferOnlyInCaseAreNamed() {
        desk.with("a.csv", "bread,milk / bread,Milk,tea / tea");

        assertThat(desk.type("train --data a.csv --kind association --out m.json"))
                .containsOnlyOnce("warning")
                .contains("a.csv has both \"milk\" and \"Milk\"");
    }

    @Test
    void aCategoryIsTheSameHoweverItIsSpeltAndNearTwinsAreNamed() {
        desk.with(
                "a.csv",
                "site,on,y / Z\u00fcrich Nord,true,1 / Zu\u0308rich\u00a0Nord,FALSE,2 / Bern,TRUE,11 / Bern,false,12 / bern,true,21");

        assertThat(desk.type("train --data a.csv --kind linear --out m.json"))
                .containsOnlyOnce("warning")
                .contains("site has both \"Bern\" and \"bern\"");
        assertThat(desk.calls("m.json").predict("m", "Zu\u0308rich Nord", false))
                .isCloseTo(2, within(1e-9));
    }

    @Test
    void codesCanBeDeclaredCategories() {
        assertThat(desk.train("linear --categories rooms", "rooms,y / 1,5 / 2,50 / 3+,7")
                        .predict("m", 2))
                .isCloseTo(50, within(1e-9));
    }

    @Test
    void aMeasurementIsTheSameWithAndWithoutItsPrefix() {
        ModelCalls model = desk.train(
                "linear --features Smoke --target fire:CO",
                "time,node,measurement,value / 1,a,fire:Smoke,1 / 1,a,CO,3 / 2,a,urn:fovea:fire#Smoke,2 / 2,a,fire:CO,5");

        assertThat(model.predict("m", Map.of("Smoke", 4))).isCloseTo(9, within(1e-9));
    }

    @Test
    void eventsBecomeRowsAndTheLatestAreHeldOut() {
        // The last fifth follows another line, which a model that had seen any of it would lean towards.
        desk.with(
                "events.csv",
                IntStream.range(0, 50)
                        .mapToObj(t ->
                                "%d,a,Flow,%d / %d.5,a,Level,%d".formatted(t, t % 7, t, 2 * (t % 7) + (t < 40 ? 1 : 4)))
                        .collect(Collectors.joining(" / ", "time,node,measurement,value / ", "")));

        desk.type("train --data events.csv --kind linear --target Level --out m.json");

        assertThat(desk.calls("m.json").predict("m", 10)).isCloseTo(21, within(1e-9));
        assertThat(score("m.json", "rmse")).isCloseTo(3, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--kind tre | x,y / 1,a / 2,b | did you mean",
                "--kind tree --set dept=2 | x,y / 1,a / 2,b | depth",
                "--kind tree --target z | x,y / 1,a / 2,b | there is no column z",
                "--kind tree --features x,Y | x,y / 1,a / 2,b | the target cannot be a feature",
                "--kind tree --features x,X | x,y / 1,a / 2,b | each feature once",
                "--kind tree | x,y / 1,a / 2,a | the same label",
                "--kind tree | x,y / 1,a / two,b / 3,b | data.csv:3:1",
                "--kind linear | x,y / 1,2 / (2),3 / (3),4 | data.csv:3:1",
                "--kind linear | x,y / 1,a / 2,b | data.csv:2:3",
                "--kind network | x,y / a,1 / b,0 | expected a number",
                "--kind tree | x,y | no row has a value",
                "--kind tree | x,y / 1, / ,b | no row has a value",
                "--kind k-means --set k=3 | x / 1 / 1 / 2 | from 1 to 2",
                "--kind svm | x,y / 1,1 / 2,2 / 3,3 / 4,4 / 5,5 / 6,6 / 7,7 / 8,8 / 9,9 / 10,10 / 11,11 | 11 different numbers",
                "--kind association | a,b,d / a,b,c / a,c,d / b,c,a | no header",
                "--kind association | bill,item,price / 1,a,2 / 1,b,3 | which columns",
                "--kind tree --holdout 1 | x,y / 1,a / 2,b | --holdout is a share",
                "--kind tree --out data.csv | x,y / 1,a / 2,b | this file is no model"
            })
    void badInputIsNamedAndWritesNothing(String options, String table, String message) {
        desk.with("data.csv", table);

        assertThatThrownBy(() -> desk.type("train --data data.csv " + options))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
        assertThat(desk.folder().resolve("data.json")).doesNotExist();
    }

    private double score(String file, String name) {
        return ModelFile.read(desk.file(file))
                .training()
                .get("scores")
                .get(name)
                .number();
    }
}
