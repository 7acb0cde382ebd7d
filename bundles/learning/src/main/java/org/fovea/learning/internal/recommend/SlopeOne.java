package org.fovea.learning.internal.recommend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Ratings and their deviations, kept up to date with each rating. Safe on any thread once nothing is added. */
public final class SlopeOne {
    public static final double HIGHEST_RATING = 1000;

    /** Pairs take 8 bytes each, so this many items take 1.6 GB. */
    private static final int MOST_ITEMS = 20_000;

    /** Two ways to one value can differ in the last bits, which must not break a tie. */
    private static final double PRECISION = 1e9;

    private static final Comparator<Advice> BEST_FIRST =
            Comparator.comparingDouble(Advice::rating).reversed().thenComparing(Advice::item, NaturalOrder::compare);

    private final Deviations deviations = new Deviations();
    private final List<String> items = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, Profile> users = new LinkedHashMap<>();
    private Deviations.@Nullable Means meanDeviations;

    /** How deviations become a prediction. */
    public enum Variant {
        /** The mean of rating plus deviation, over the user's items. */
        GENERAL,
        /** The user's mean rating, plus the mean deviation from the user's items. */
        SIMPLIFIED,
        /** The user's mean rating, plus the mean deviation from all items. */
        QUERY;

        public static Variant of(Setting name) {
            return valueOf(name.oneOf("general", "simplified", "query").toUpperCase(Locale.ROOT));
        }
    }

    /** An item, and the rating that a user is expected to give it. */
    public record Advice(String item, double rating) {}

    /** Costs one step for each item that the user has rated. A repeated rating replaces the earlier one. */
    public void rate(String user, String item, double rating) {
        if (!(Math.abs(rating) <= HIGHEST_RATING)) {
            throw new TemplateException("a rating must lie between -1000 and 1000, but is " + rating);
        }
        int number = numberOf(item);
        meanDeviations = null;
        Profile profile = users.computeIfAbsent(user, first -> new Profile());
        int place = profile.placeOf(number);
        if (place < 0) {
            place = -place - 1;
            profile.insert(place, number);
        } else {
            count(profile, place, -1);
        }
        profile.ratings[place] = Math.round(rating * Deviations.UNITS);
        count(profile, place, 1);
    }

    private void count(Profile profile, int place, int weight) {
        for (int other = 0; other < profile.size; other++) {
            if (other != place) {
                deviations.add(
                        profile.items[place],
                        profile.items[other],
                        profile.ratings[place] - profile.ratings[other],
                        weight);
            }
        }
    }

    private int numberOf(String item) {
        return numbers.computeIfAbsent(item, first -> {
            if (items.size() == MOST_ITEMS) {
                throw new TemplateException("Slope One takes at most " + MOST_ITEMS + " items");
            }
            deviations.addItem();
            items.add(item);
            return items.size() - 1;
        });
    }

    /** NaN if nobody has rated both. */
    public double deviation(String item, String other) {
        Integer first = numbers.get(item);
        Integer second = numbers.get(other);
        return first == null || second == null ? Double.NaN : deviations.of(first, second);
    }

    /** NaN if there is no prediction, or the user has rated the item. */
    public double predict(String user, String item, Variant variant) {
        Profile profile = users.get(user);
        Integer number = numbers.get(item);
        return profile == null || number == null || profile.placeOf(number) >= 0
                ? Double.NaN
                : predict(profile, number, variant);
    }

    /** Ties go to the lower item. */
    public List<Advice> best(String user, long count, Variant variant) {
        return users.containsKey(user) ? best(List.of(user), count, variant).get(0) : List.of();
    }

    /** The same for each of some users who have rated. That is quicker than one by one, and takes more memory. */
    List<List<Advice>> best(List<String> some, long count, Variant variant) {
        List<Profile> profiles = some.stream()
                .map(user -> Objects.requireNonNull(users.get(user)))
                .toList();
        if (variant == Variant.QUERY) {
            return profiles.stream()
                    .map(profile -> best(profile, meanDeviations(), count, variant))
                    .toList();
        }
        List<Deviations.Means> means = profiles.stream()
                .map(profile -> new Deviations.Means(
                        items.size(), Arrays.copyOf(profile.items, profile.size), profile.offsets(variant)))
                .toList();
        deviations.answer(means);
        return IntStream.range(0, profiles.size())
                .mapToObj(i -> best(profiles.get(i), means.get(i), count, variant))
                .toList();
    }

    private List<Advice> best(Profile profile, Deviations.Means means, long count, Variant variant) {
        double base = profile.base(variant);
        PriorityQueue<Advice> best = new PriorityQueue<>(BEST_FIRST.reversed());
        for (int item = 0; item < items.size() && count > 0; item++) {
            double rating = rounded(base + means.of(item));
            if (!Double.isNaN(rating)
                    && (best.size() < count || rating >= best.element().rating)
                    && profile.placeOf(item) < 0) {
                best.add(new Advice(items.get(item), rating));
                if (best.size() > count) {
                    best.remove();
                }
            }
        }
        return best.stream().sorted(BEST_FIRST).toList();
    }

    private double predict(Profile profile, int item, Variant variant) {
        if (variant == Variant.QUERY) {
            return rounded(profile.base(variant) + meanDeviations().of(item));
        }
        double[] offsets = profile.offsets(variant);
        return rounded(profile.base(variant)
                + IntStream.range(0, profile.size)
                        .mapToDouble(i -> offsets[i] + deviations.of(item, profile.items[i]))
                        .filter(term -> !Double.isNaN(term))
                        .average()
                        .orElse(Double.NaN));
    }

    /** Each item's from all others. They are the same for all users, and so are kept until the next rating. */
    private synchronized Deviations.Means meanDeviations() {
        if (meanDeviations == null) {
            int count = items.size();
            meanDeviations =
                    new Deviations.Means(count, IntStream.range(0, count).toArray(), new double[count]);
            deviations.answer(List.of(meanDeviations));
        }
        return meanDeviations;
    }

    private static double rounded(double prediction) {
        return Math.rint(prediction * PRECISION) / PRECISION + 0.0;
    }

    /** Its ratings, from which {@link #read} makes the same again. */
    public Map<String, Object> write() {
        List<Object> profiles = new ArrayList<>();
        users.forEach((user, profile) -> profiles.add(List.of(
                user,
                Arrays.stream(profile.items, 0, profile.size).boxed().toList(),
                Arrays.stream(profile.ratings, 0, profile.size)
                        .mapToObj(rating -> (double) rating / Deviations.UNITS)
                        .toList())));
        return new TreeMap<>(Map.of("items", List.copyOf(items), "users", profiles));
    }

    public static SlopeOne read(Parameters saved) {
        SlopeOne restored = new SlopeOne();
        List<String> items = saved.get("items").texts();
        items.forEach(restored::numberOf);
        for (Parameters profile : saved.get("users").items()) {
            List<Parameters> parts = profile.items();
            double[] rated = parts.get(1).numbers();
            double[] ratings = parts.get(2).numbers(rated.length);
            for (int i = 0; i < rated.length; i++) {
                restored.rate(parts.get(0).text(), items.get((int) rated[i]), ratings[i]);
            }
        }
        return restored;
    }

    /** One user's ratings, by the items' numbers. */
    private static final class Profile {
        private int[] items = new int[8];
        private long[] ratings = new long[8];
        private int size;

        /** Below zero if it is not there, as {@link Arrays#binarySearch} has it. */
        int placeOf(int item) {
            return Arrays.binarySearch(items, 0, size, item);
        }

        void insert(int place, int item) {
            if (size == items.length) {
                items = Arrays.copyOf(items, 2 * size);
                ratings = Arrays.copyOf(ratings, 2 * size);
            }
            System.arraycopy(items, place, items, place + 1, size - place);
            System.arraycopy(ratings, place, ratings, place + 1, size - place);
            items[place] = item;
            size++;
        }

        /** What is added to each deviation from one of its items. */
        double[] offsets(Variant variant) {
            return variant == Variant.GENERAL
                    ? Arrays.stream(ratings, 0, size)
                            .mapToDouble(rating -> (double) rating / Deviations.UNITS)
                            .toArray()
                    : new double[size];
        }

        /** What is added to their mean. */
        double base(Variant variant) {
            return variant == Variant.GENERAL
                    ? 0
                    : (double) Arrays.stream(ratings, 0, size).sum() / (Deviations.UNITS * size);
        }
    }
}
