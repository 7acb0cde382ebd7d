package org.fovea.tribuo.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.learning.Examples;
import org.fovea.learning.internal.model.ModelFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cases L7 and L12, through the command and the model's file. */
class TextbookTest {
    private Desk desk;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        desk = new Desk(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"knn", "tree", "svm", "svm --set kernel=linear", "logistic"})
    void classifiersPartTwoGroups(String kind) {
        ModelCalls model = desk.train(kind, "x,y,label / 1,1,A / 1,2,A / 5,5,B / 6,5,B");

        assertThat(model.classify("m", 2, 2)).isEqualTo("A");
        assertThat(model.classify("m", 5, 6)).isEqualTo("B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",same"})
    void theNeighboursAreTheNearestWithOrWithoutASearchTree(String category) {
        Random random = new Random(3);
        List<double[]> points = Stream.generate(
                        () -> new double[] {random.nextInt(4), random.nextDouble(), random.nextDouble()})
                .limit(300)
                .toList();
        ModelCalls model = desk.train(
                "knn --holdout 0 --set scale=false",
                points.stream()
                        .map(point -> point[0] + "," + point[1] + category + "," + point[2])
                        .collect(Collectors.joining(" / ", "x,y" + category + ",z / ", "")));

        for (int round = 0; round < 200; round++) {
            double x = 4 * random.nextDouble();
            double y = random.nextDouble();
            double mean = points.stream()
                    .sorted(Comparator.comparingDouble(point -> Math.hypot(point[0] - x, point[1] - y)))
                    .limit(3)
                    .mapToDouble(point -> point[2])
                    .average()
                    .orElseThrow();
            assertThat(model.predict("m", Map.of("x", x, "y", y, "same", "same")))
                    .isCloseTo(mean, within(1e-9));
        }
    }

    @Test
    void aRegressionTreeFindsAStepAmongManyValues() {
        ModelCalls model = desk.train(
                "tree",
                IntStream.range(0, 3000)
                        .mapToObj(x -> x + "," + (x < 1000 ? 0.5 : 7.5))
                        .collect(Collectors.joining(" / ", "x,y / ", "")));

        assertThat(model.predict("m", 980)).isCloseTo(0.5, within(1e-4));
        assertThat(model.predict("m", 1020)).isCloseTo(7.5, within(1e-4));
    }

    @Test
    void aLineIsFitted() {
        assertThat(desk.train("linear", "x,y / 0,1 / 1,3 / 2,5").predict("m", 4))
                .isCloseTo(9, within(1e-9));
    }

    @Test
    void aLineIsFittedToColumnsThatRepeatEachOtherOrHoldText() {
        ModelCalls model = desk.train(
                "linear",
                "x,twice,side,y / 1000,2000,l,1 / 1001,2002,l,3 / 1002,2004,r,15 / 1004,2008,r,19 / 1005,2010,l,11");

        assertThat(model.predict("m", 1010, 2020, "r")).isCloseTo(31, within(1e-6));
    }

    @Test
    void aLogisticModelCanBeWrittenByHand() {
        desk.with("m.json", """
                {"foveaModel": 1, "name": "m", "version": 1, "kind": "logistic", "features": ["x"],
                 "parameters": {"labels": ["no", "yes"], "weights": [[2]], "biases": [-1]}}""");

        assertThat(desk.calls("m.json").predict("m", 1)).isCloseTo(0.7311, within(1e-4));
        assertThat(desk.calls("m.json").classify("m", 1)).isEqualTo("yes");
    }

    @Test
    void twoMeansFindTheirCentres() {
        ModelCalls model = desk.train("k-means", "x / 1 / 2 / 3 / 10 / 11 / 12");

        double[][] centres =
                ModelFile.read(desk.file("m.json")).parameters().get("centres").matrix(1);
        assertThat(new double[] {centres[0][0], centres[1][0]}).containsExactly(new double[] {2, 11}, within(1e-9));
        assertThat(List.of(model.classify("m", 0), model.classify("m", 9))).containsExactly("0", "1");
    }

    @Test
    void naiveBayesCallsBuySpam() {
        ModelCalls model = desk.train("naive-bayes", "text,label / buy now,spam / buy cheap,spam / meet now,ham");

        assertThat(model.classify("m", "buy")).isEqualTo("spam");
        // 2/3 of the texts times 3/8 of their smoothed words, against 1/3 times 1/6.
        assertThat(Examples.number(model.score("m", "buy").get("score"))).isCloseTo(9.0 / 11, within(1e-9));
        assertThat(model.classify("m", "Meet!")).isEqualTo("ham");
        assertThat(model.classify("m", "unheard")).isEqualTo("spam");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "items / a b / a b c / a c / b",
                "a,b / a,b,c / c,a / b",
                "a b / a b c / a c / b",
                "sep=; / a;b; / a;b;c / c;a; / b;;",
                "1\ta\tb / 2\t\"a\"\t\"b\"\t\"c\" / 3\tc\ta / 4\tb",
                "x,a,b,c / ,x,x, / ,x,x,x / ,x,,x / ,,x,",
                "basket,item / 1,a / 1,b / 2,a / 2,b / 2,c / 3,a / 3,c / 4,b",
                "item1,item2,item3 / a,b, / a,b,c / c,a, / b,,",
                "till,first,second,third / A,a,b, / A,a,b,c / B,c,a, / B,b,,",
                "a,b,c / 1,1,0 / 1,1,1 / 1,0,1 / 0,1,0",
                "id;a;b;c / 1;x;x; / 2;Yes;TRUE;x / 3;x;False;x / 4;;x;"
            })
    void basketsGiveSupportAndConfidence(String baskets) {
        ModelCalls model = desk.train("association", baskets);

        assertThat(model.recommend("m", "a", 1))
                .isEqualTo(List.of(Map.of("item", "b", "score", 2.0 / 3, "support", 0.5)));
        assertThat(model.recommend("m", "c", 1)).isEqualTo(List.of(Map.of("item", "a", "score", 1.0, "support", 0.5)));
    }

    @Test
    void anItemOfTwoWordsStaysOneWhenItIsAloneInABasket() {
        ModelCalls model = desk.train("association", "items / \"whole milk,bread\" / whole milk / bread / bread");

        assertThat(model.recommend("m", "whole milk", 5))
                .isEqualTo(List.of(Map.of("item", "bread", "score", 0.5, "support", 0.25)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "knn --set k=1"})
    void treesAndNeighboursAlsoGiveNumbers(String kind) {
        assertThat(desk.train(kind, "x,y / 1,0.5 / 2,0.5 / 8,7.5 / 9,7.5").predict("m", 10))
                .isCloseTo(7.5, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theNetworkLearnsTheFireSamples(int seed) {
        double[] temperatures = {.2, .2, .2, .2, .2, .1, .1, .5, .5, .8, .7};
        List<double[]> samples = new ArrayList<>();
        for (int i = 0; i <= 10; i++) {
            samples.add(new double[] {i / 10.0, 0.2, 0, 0});
            samples.add(new double[] {i / 10.0, temperatures[i], i / 10.0, i < 3 ? 0 : i / 10.0});
        }

        ModelCalls model = desk.train(
                "network --holdout 0 --seed " + seed,
                samples.stream()
                        .map(row -> row[0] + "," + row[1] + "," + row[2] + "," + row[3])
                        .collect(Collectors.joining(" / ", "s,t,c,fire / ", "")));

        double[] errors = samples.stream()
                .mapToDouble(row -> Math.abs(model.predict("m", row[0], row[1], row[2]) - row[3]))
                .toArray();
        assertThat(Math.sqrt(Arrays.stream(errors).map(error -> error * error).sum() / errors.length))
                .isLessThanOrEqualTo(0.05);
        assertThat(Arrays.stream(errors).max().orElseThrow()).isLessThanOrEqualTo(0.12);
        assertThat(model.predict("m", 1, 0.2, 0)).isLessThan(0.1);
        assertThat(model.predict("m", 1, 0.7, 1)).isGreaterThan(0.85);
    }
}
