package org.fovea.tribuo.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.jspecify.annotations.Nullable;

/** How an example's values become numbers. It is learned with a model, and stored in its file. */
record Encoding(List<Term> terms) {
    private static final int MOST_TERMS = 5_000;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");

    /** What a column of numbers becomes. Text becomes one term for each of its values, or with BINNED for each word. */
    enum Style {
        RAW,
        STANDARD,
        BINNED
    }

    /**
     * One number made of one feature.
     *
     * @param kind {@code number} is (x - a) / b; {@code range} is 1 from a to below b; {@code is} compares with the text;
     *     {@code word} counts it
     */
    record Term(int feature, String kind, double a, double b, String text) {}

    static Encoding fit(Examples examples, Style style, int bins) {
        List<Term> terms = new ArrayList<>();
        for (int i = 0; i < examples.features().size(); i++) {
            int feature = i;
            List<Object> column =
                    examples.rows().stream().map(row -> row.get(feature)).toList();
            if (column.get(0) instanceof Double) {
                terms.addAll(ofNumbers(
                        feature,
                        column.stream().mapToDouble(Examples::number).sorted().toArray(),
                        style,
                        bins));
            } else {
                column.stream()
                        .flatMap(text -> style == Style.BINNED ? words(text) : Stream.of(text.toString()))
                        .distinct()
                        .sorted()
                        .forEach(text ->
                                terms.add(new Term(feature, style == Style.BINNED ? "word" : "is", 0, 0, text)));
            }
            if (style != Style.BINNED && terms.size() > MOST_TERMS) {
                throw new IllegalArgumentException(
                        examples.features().get(i) + " has too many different texts; leave it out with --features");
            }
        }
        return new Encoding(terms);
    }

    private static List<Term> ofNumbers(int feature, double[] sorted, Style style, int bins) {
        if (style == Style.BINNED && bins > 0) {
            double[] edges = DoubleStream.concat(
                            DoubleStream.of(-Double.MAX_VALUE, Double.MAX_VALUE),
                            IntStream.range(1, bins)
                                    .mapToDouble(bin -> edge(sorted, (int) ((long) bin * sorted.length / bins))))
                    .distinct()
                    .sorted()
                    .toArray();
            return IntStream.range(1, edges.length)
                    .mapToObj(bin -> new Term(feature, "range", edges[bin - 1], edges[bin], ""))
                    .toList();
        }
        double mean = Arrays.stream(sorted).average().orElseThrow();
        double spread = Math.sqrt(Arrays.stream(sorted)
                .map(x -> (x - mean) * (x - mean))
                .average()
                .orElseThrow());
        boolean scaled = style == Style.STANDARD && sorted[0] < sorted[sorted.length - 1];
        return List.of(new Term(feature, "number", scaled ? mean : 0, scaled ? spread : 1, ""));
    }

    /** Halfway between a value and its neighbour, so that a column of mostly one value is still parted. */
    private static double edge(double[] sorted, int at) {
        double value = sorted[at];
        return value / 2
                + Arrays.stream(sorted)
                                .filter(x -> x < value)
                                .max()
                                .orElseGet(() -> Arrays.stream(sorted)
                                        .filter(x -> x > value)
                                        .findFirst()
                                        .orElse(value))
                        / 2;
    }

    /** Without one in the file, each feature is one number as it is. */
    static Encoding read(Parameters parameters, int features) {
        if (!parameters.get("encoding").isPresent()) {
            return new Encoding(IntStream.range(0, features)
                    .mapToObj(feature -> new Term(feature, "number", 0, 1, ""))
                    .toList());
        }
        List<Term> terms = new ArrayList<>();
        for (Parameters term : parameters.get("encoding").items()) {
            List<Parameters> parts = term.items();
            String kind = parts.size() < 3 ? "" : parts.get(1).text();
            boolean textual = kind.equals("is") || kind.equals("word");
            if (!(textual || (kind.matches("number|range") && parts.size() == 4))
                    || parts.get(0).number() < 0
                    || parts.get(0).number() >= features) {
                throw term.mustBe("a feature's number, and what is made of it");
            }
            int feature = (int) parts.get(0).number();
            terms.add(
                    textual
                            ? new Term(feature, kind, 0, 0, parts.get(2).text())
                            : new Term(
                                    feature,
                                    kind,
                                    parts.get(2).number(),
                                    parts.get(3).number(),
                                    ""));
        }
        return new Encoding(terms);
    }

    /** A model's parameters, with this among them. */
    Map<String, Object> with(Map<String, ?> others) {
        Map<String, Object> parameters = new TreeMap<>(others);
        parameters.put(
                "encoding",
                terms.stream()
                        .map(term -> term.text.isEmpty()
                                ? List.<Object>of(term.feature, term.kind, term.a, term.b)
                                : List.<Object>of(term.feature, term.kind, term.text))
                        .toList());
        return parameters;
    }

    double[] apply(List<?> values) {
        double[] numbers = new double[terms.size()];
        Map<String, Long> words = Map.of();
        String text = "";
        int counted = -1;
        int spelt = -1;
        for (int i = 0; i < numbers.length; i++) {
            Term term = terms.get(i);
            Object value = values.get(term.feature);
            if (term.kind.equals("word") && counted != term.feature) {
                words = words(value).collect(Collectors.groupingBy(word -> word, Collectors.counting()));
                counted = term.feature;
            }
            if (term.kind.equals("is") && spelt != term.feature) {
                text = Examples.category(value);
                spelt = term.feature;
            }
            numbers[i] = switch (term.kind) {
                case "number" -> (Examples.number(value) - term.a) / term.b;
                case "range" -> term.a <= Examples.number(value) && Examples.number(value) < term.b ? 1 : 0;
                case "word" -> (double) words.getOrDefault(term.text, 0L);
                default -> term.text.equals(text) ? 1 : 0;
            };
        }
        return numbers;
    }

    private static Stream<String> words(@Nullable Object text) {
        return WORD.matcher(Examples.category(text).toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group);
    }
}
