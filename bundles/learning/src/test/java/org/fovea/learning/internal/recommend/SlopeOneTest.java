package org.fovea.learning.internal.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.learning.Examples;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.pipeline.Bench;
import org.fovea.streams.internal.table.TextTables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlopeOneTest {
    private static final List<String> RATINGS =
            List.of("1 A 5", "1 B 3", "1 C 2", "2 A 3", "2 B 4", "3 B 2", "3 C 5", "4 A 4", "4 D 2");
    private static final long DAY = 86_400_000;

    private static SlopeOne rated() {
        SlopeOne ratings = new SlopeOne();
        RATINGS.stream()
                .map(rating -> rating.split(" ", -1))
                .forEach(parts -> ratings.rate(parts[0], parts[1], Double.parseDouble(parts[2])));
        return ratings;
    }

    private static Bench recommender(String settings) {
        Bench bench = Bench.of("best: {operator: slope-one, from: Rating, " + settings + "}");
        RATINGS.forEach(rating -> bench.feed(event(1000, rating)).restart());
        return bench;
    }

    private static Event event(long time, String rating) {
        String[] parts = rating.split(" ", -1);
        return Event.of(
                "Rating", null, time, Map.of("user", parts[0], "item", parts[1], "rating", Double.valueOf(parts[2])));
    }

    @ParameterizedTest
    @CsvSource({"A,B,0.5", "A,C,3", "A,D,2", "B,C,-1"})
    void l1Deviations(String item, String other, double deviation) {
        assertThat(rated().deviation(item, other)).isEqualTo(deviation);
        assertThat(rated().deviation(other, item)).isEqualTo(-deviation);
    }

    @ParameterizedTest
    @CsvSource({
        "GENERAL, 3 2.5 1 5.25 NaN 3.5 1",
        "SIMPLIFIED, 1.3333 2.5 1.5 5.25 NaN 2.5 0",
        "QUERY, 1.3333 2.5 1.5 5.3333 1.5 2.25 2"
    })
    void l1Predictions(SlopeOne.Variant variant, String expected) {
        assertThat(Stream.of("1D", "2C", "2D", "3A", "3D", "4B", "4C")
                        .map(pair -> rated().predict(pair.substring(0, 1), pair.substring(1), variant))
                        .map(value -> Examples.label(Math.rint(value * 1e4) / 1e4)))
                .containsExactly(expected.split(" ", -1));
    }

    @Test
    void l2ARatingUpdatesTheDeviationsAndIsNoLongerOffered() {
        SlopeOne ratings = rated();
        assertThat(ratings.best("2", 1, SlopeOne.Variant.GENERAL)).containsExactly(new SlopeOne.Advice("C", 2.5));

        ratings.rate("2", "C", 1);

        assertThat(ratings.deviation("A", "C")).isEqualTo(2.5);
        assertThat(ratings.deviation("B", "C")).isCloseTo(0.3333, within(1e-4));
        assertThat(ratings.predict("3", "A", SlopeOne.Variant.GENERAL)).isEqualTo(5);
        assertThat(ratings.best("2", 9, SlopeOne.Variant.GENERAL))
                .map(SlopeOne.Advice::item)
                .containsExactly("D");
    }

    @Test
    void l2TheIncrementalStateEqualsARecomputation() {
        Random random = new Random(2);
        SlopeOne ratings = new SlopeOne();
        double[][] table = new double[8][12];
        for (int step = 0; step < 150; step++) {
            int user = random.nextInt(table.length);
            int item = random.nextInt(table[0].length);
            table[user][item] = (1 + random.nextInt(10)) / 2.0;
            ratings.rate(String.valueOf(user), String.valueOf(item), table[user][item]);
            for (SlopeOne.Variant variant : SlopeOne.Variant.values()) {
                List<SlopeOne.Advice> expected = IntStream.range(0, table[0].length)
                        .filter(other -> table[user][other] == 0)
                        .mapToObj(other ->
                                new SlopeOne.Advice(String.valueOf(other), recomputed(table, user, other, variant)))
                        .filter(advice -> !Double.isNaN(advice.rating()))
                        .sorted(Comparator.comparingDouble(advice -> -advice.rating()))
                        .limit(4)
                        .toList();

                assertThat(ratings.best(String.valueOf(user), 4, variant)).isEqualTo(expected);
            }
        }
    }

    /** Straight from the formulas. A rating of 0 is none. */
    private static double recomputed(double[][] table, int user, int item, SlopeOne.Variant variant) {
        double mean = Arrays.stream(table[user])
                .filter(rating -> rating > 0)
                .average()
                .orElseThrow();
        double prediction = IntStream.range(0, table[0].length)
                .filter(other -> other != item && (variant == SlopeOne.Variant.QUERY || table[user][other] > 0))
                .mapToDouble(other -> (variant == SlopeOne.Variant.GENERAL ? table[user][other] : mean)
                        + Arrays.stream(table)
                                .filter(row -> row[item] > 0 && row[other] > 0)
                                .mapToDouble(row -> row[item] - row[other])
                                .average()
                                .orElse(Double.NaN))
                .filter(term -> !Double.isNaN(term))
                .average()
                .orElse(Double.NaN);
        return Math.rint(prediction * 1e9) / 1e9 + 0.0;
    }

    @Test
    void l3PredictionsAppearWhenTheDayClosesAndAnEmptyDayGivesNone() {
        Bench bench = recommender("mode: tumbling, every: 1d").advanceTo(DAY - 1);
        assertThat(bench.told("user")).isEmpty();

        assertThat(bench.advanceTo(DAY).told("user", "item", "prediction"))
                .containsExactly("1 D 3", "2 C 2.5", "2 D 1", "3 A 5.25", "4 B 3.5", "4 C 1");
        assertThat(bench.advanceTo(3 * DAY).told("time")).hasSize(6).containsOnly("86400");
    }

    @Test
    void aTumblingDayForgetsWhatTheCumulativeModeKeeps() {
        Event next = event(DAY, "5 A 5");
        String settings = "every: 1d, top: 1, clamp: [1, 4], mode: ";

        assertThat(recommender(settings + "tumbling").feed(next).finish().told("user"))
                .doesNotContain("5");
        assertThat(recommender(settings + "cumulative").feed(next).finish().told("user", "item", "value", "partial"))
                .endsWith("5 B 4 true");
    }

    @Test
    void withoutAPeriodEachRatingIsAnswered() {
        assertThat(recommender("top: 1").told("user", "item")).endsWith("4 B", "4 B");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "7::12::3.5::978300760\n",
                "7\t12\t3.5\t978300760\r\n",
                "userId,movieId,rating,timestamp\n7.0,12.0,3.5,978300760",
                "\"userId\";\"movieId\";\"rating\";\"timestamp\"\r\n7;12;3,5;978300760\r\n"
            })
    void eachMovieLensFormatIsRead(String text) {
        MovieLensEvents decoder = new MovieLensEvents(new TextTables());
        List<Event> events = new ArrayList<>();

        decoder.decode(new Document("r", text.getBytes(StandardCharsets.UTF_8)), (event, line) -> events.add(event));

        assertThat(decoder.recognizes(text)).isTrue();
        assertThat(events)
                .containsExactly(new Event(
                        "Rating", "7", 978_300_760_000L, 3.5, null, Map.of("user", "7", "item", "12", "rating", 3.5)));
    }
}
