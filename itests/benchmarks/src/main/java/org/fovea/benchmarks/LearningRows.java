package org.fovea.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.benchmarks.measure.Effort;
import org.fovea.benchmarks.measure.Sample;
import org.fovea.benchmarks.measure.Table;
import org.fovea.benchmarks.measure.Target;
import org.fovea.benchmarks.process.Distribution;
import org.fovea.benchmarks.process.Run;
import org.fovea.learning.internal.recommend.SlopeOne;

/** What scoring costs, and what Slope One saves by being incremental. */
record LearningRows(Table table, Effort effort, Distribution fovea) {
    private static final String TEMPLATE = """
            name "scoring";
            sparql prefix "PREFIX fire: <urn:fovea:fire#>";
            PossibleSituationIndication {
              $$indicationNodes from sparql "?VALUE a fire:SensorGroup";
              IndicationStreamProcessingBuilder { foreach $$indicationNodes as $$group { %s } }
            }
            FocusedProcessingInitialization {
              duplicationThreshold 1m;
              potentialLockedArea $$indicatedNodes;
              potentialFocusArea $$indicatedNodes;
              initialTimeFrame startsAt $$indicatedTime withDurationOf 1s;
            }
            FocusedSituationProcessing {
              IterationStreamProcessingBuilder {}
              terminate if [MVEL] true [/MVEL] with result FalseSituation;
              nextLockedArea $$lockedArea;
              nextFocusArea $$focusArea;
              nextIterationTimeFrame startsAt $$endTime withDurationOf 1s;
            }
            """;
    private static final String RULE = """
            rule [DROOLS_TEMPLATE]
              when MeasurementEvent($v : value) from entry-point "$${{group?%s}}"
              then if (%s > 0.6) { publishIndication("$${{group}}"); }
            [/DROOLS_TEMPLATE] publishes indications;
            """;
    private static final String PIPELINE = """
            pipeline:
              high:
                operator: compute
                from: [Smoke, Temperature, CO]
                where: %s > 0.6
            """;

    /** As in MovieLens 1M. */
    private static final int USERS = 6_000;

    private static final int FILMS = 3_700;
    private static final int FURTHER_RATINGS = 2_000;

    /** The network is asked about every event. */
    void scoring() throws IOException {
        Path input = fovea.simulate("fire", "--rooms", 100, "--duration", "1h", "--silent", 0);
        compare("A rule", input, "--template", template("$v"), template("predict(\"fire\", $v, 0.2, $v)"));
        compare(
                "A pipeline",
                input,
                "--pipeline",
                PIPELINE.formatted("value"),
                PIPELINE.formatted("predict(\"fire\", value, 0.2, value)"));
    }

    private static String template(String value) {
        return TEMPLATE.formatted(Stream.of("Smoke", "Temperature", "CO")
                .map(measurement -> RULE.formatted(measurement, value))
                .collect(Collectors.joining()));
    }

    private void compare(String work, Path input, String option, String without, String with) throws IOException {
        double[][] rates = new double[2][effort.runs()];
        long events = 0;
        for (int turn = 0; turn < effort.runs(); turn++) {
            for (int side = 0; side < 2; side++) {
                Path file = Files.writeString(input.resolve("scoring"), side == 0 ? without : with);
                Run run = fovea.run(
                        List.of(
                                option,
                                file,
                                "--knowledge",
                                input.resolve("knowledge.ttl"),
                                "--events",
                                input.resolve("events.csv")),
                        "");
                if (run.indications() == 0 && Files.size(run.out().resolve("matches.jsonl")) == 0) {
                    throw new IllegalStateException("the fire was not found");
                }
                events = run.events();
                rates[side][turn] = (double) events / run.workSeconds() / 1e6;
            }
        }
        table.ratio(
                String.format(Locale.ROOT, "%s on each of %,d events: without / with scoring", work, events),
                Sample.of(rates[0]),
                Sample.of(rates[1]),
                "million events/s",
                Target.NONE);
    }

    void slopeOne() {
        // The first round only warms up.
        measure(100_000);
        for (int ratings : List.of(100_000, 1_000_000)) {
            Sample[] times = measure(ratings);
            table.ratio(
                    String.format(
                            Locale.ROOT, "One more rating after %,d: recomputed / incremental Slope One", ratings),
                    times[0],
                    times[1],
                    "µs",
                    Target.NONE);
        }
    }

    /** Recomputing goes user by user, which is the quickest order, and must end in the same recommendations. */
    private Sample[] measure(int count) {
        Random random = new Random(1);
        Map<String, Map<String, Integer>> byUser = new HashMap<>();
        SlopeOne kept = new SlopeOne();
        add(ratings(random, count), kept, byUser);
        double[] recomputed = new double[effort.iterations()];
        double[] incremental = new double[effort.iterations()];
        for (int turn = 0; turn < recomputed.length; turn++) {
            List<Rating> further = ratings(random, FURTHER_RATINGS);
            incremental[turn] = add(further, kept, byUser) / FURTHER_RATINGS;

            long start = System.nanoTime();
            SlopeOne fresh = new SlopeOne();
            byUser.forEach((user, own) -> own.forEach((film, stars) -> fresh.rate(user, film, stars)));
            recomputed[turn] = (double) (System.nanoTime() - start) / 1e3;

            String user = further.get(0).user;
            if (!fresh.best(user, 10, SlopeOne.Variant.GENERAL).equals(kept.best(user, 10, SlopeOne.Variant.GENERAL))) {
                throw new IllegalStateException("the two recommend different films");
            }
        }
        return new Sample[] {Sample.of(recomputed), Sample.of(incremental)};
    }

    /** Gives the microseconds that Slope One took. */
    private static double add(List<Rating> ratings, SlopeOne kept, Map<String, Map<String, Integer>> byUser) {
        for (Rating rating : ratings) {
            byUser.computeIfAbsent(rating.user, first -> new HashMap<>()).put(rating.film, rating.stars);
        }
        long start = System.nanoTime();
        ratings.forEach(rating -> kept.rate(rating.user, rating.film, rating.stars));
        return (double) (System.nanoTime() - start) / 1e3;
    }

    private static List<Rating> ratings(Random random, int count) {
        return Stream.generate(() -> new Rating(
                        String.valueOf(random.nextInt(USERS)),
                        String.valueOf(random.nextInt(FILMS)),
                        1 + random.nextInt(5)))
                .limit(count)
                .toList();
    }

    private record Rating(String user, String film, int stars) {}
}
