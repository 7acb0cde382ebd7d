package org.fovea.learning.internal.kinds;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.functions.Prediction;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.fovea.api.model.NaturalOrder;
import org.jspecify.annotations.Nullable;

/** Rules of the form "a basket with these items also holds that one". */
public final class AssociationTrainer implements Trainer {
    private static final Pattern MARK = Pattern.compile("[,;|]");
    private static final Pattern BLANKS = Pattern.compile("\\s+");
    private static final Comparator<Rule> BEST_FIRST = Comparator.comparingDouble(Rule::confidence)
            .thenComparingDouble(Rule::support)
            .reversed()
            .thenComparing(Rule::then, NaturalOrder::compare);

    @Override
    public String name() {
        return "association";
    }

    @Override
    public List<Task> tasks() {
        return List.of(Task.ASSOCIATE);
    }

    @Override
    public Map<String, String> options() {
        return Map.of("support", "0.05", "confidence", "0.5", "length", "4");
    }

    @Override
    public Map<String, Object> train(Examples examples, Setting options, long seed) {
        double confidence = options.require("confidence").number(0, 1);
        Map<List<String>, Integer> counts = Apriori.frequentSets(
                examples.rows(),
                options.require("support").number(1e-6, 1),
                options.require("length").whole(2, 20));
        List<Rule> rules = new ArrayList<>();
        counts.forEach((set, count) -> {
            for (String item : set.size() > 1 ? set : List.<String>of()) {
                List<String> rest =
                        set.stream().filter(other -> !other.equals(item)).toList();
                rules.add(new Rule(
                        rest,
                        item,
                        (double) count / examples.rows().size(),
                        (double) count / Objects.requireNonNull(counts.get(rest))));
            }
        });
        return Map.of(
                "rules",
                rules.stream()
                        .filter(rule -> rule.confidence >= confidence)
                        .sorted(BEST_FIRST)
                        .map(Rule::write)
                        .toList());
    }

    @Override
    public Function<List<?>, Prediction> load(Parameters parameters, int features) {
        List<Rule> rules = rules(parameters);
        Set<String> known = rules.stream()
                .flatMap(rule -> Stream.concat(rule.given.stream(), Stream.of(rule.then)))
                .collect(Collectors.toSet());
        boolean byBlanks = known.stream().noneMatch(item -> item.contains(" "));
        return values ->
                Prediction.of(advice(rules, basket(values.get(0), byBlanks), (long) Examples.number(values.get(1))));
    }

    /** Hides each item of each basket in turn, and asks for it back. */
    @Override
    public Map<String, Object> evaluate(Parameters parameters, Examples heldOut) {
        List<Rule> rules = rules(parameters);
        int asked = 0;
        int answered = 0;
        int right = 0;
        for (List<Object> row : heldOut.rows()) {
            for (String hidden : basket(row, false)) {
                Set<String> rest = basket(row, false);
                rest.remove(hidden);
                List<Map<String, Object>> best = advice(rules, rest, 1);
                asked++;
                answered += best.size();
                right += best.isEmpty() || !hidden.equals(best.get(0).get("item")) ? 0 : 1;
            }
        }
        return new TreeMap<>(Map.of(
                "coverage",
                (double) answered / Math.max(1, asked),
                "precision",
                (double) right / Math.max(1, answered)));
    }

    /** Whether commas, semicolons or bars part a text's items. */
    public static boolean hasMarks(String text) {
        return MARK.matcher(text).find();
    }

    /** The items of a collection or a text. Blanks part them only if allowed, and if the text has no marks. */
    public static Set<String> basket(@Nullable Object items, boolean byBlanks) {
        String text = Examples.label(items);
        Stream<String> each = items instanceof Collection<?> members
                ? members.stream().map(Examples::label)
                : (byBlanks && !hasMarks(text) ? BLANKS : MARK).splitAsStream(text);
        return each.map(Examples::category)
                .filter(item -> !item.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<Map<String, Object>> advice(List<Rule> rules, Set<String> basket, long count) {
        Set<String> named = new HashSet<>(basket);
        return rules.stream()
                .filter(rule -> basket.containsAll(rule.given) && named.add(rule.then))
                .limit(Math.max(0, count))
                .<Map<String, Object>>map(rule ->
                        new TreeMap<>(Map.of("item", rule.then, "score", rule.confidence, "support", rule.support)))
                .toList();
    }

    private static List<Rule> rules(Parameters parameters) {
        return parameters.get("rules").items().stream()
                .map(rule -> new Rule(
                        rule.get("if").texts(),
                        rule.get("then").text(),
                        rule.get("support").number(),
                        rule.get("confidence").number()))
                .sorted(BEST_FIRST)
                .toList();
    }

    private record Rule(List<String> given, String then, double support, double confidence) {
        Map<String, Object> write() {
            Map<String, Object> rule = new LinkedHashMap<>();
            rule.put("if", given);
            rule.put("then", then);
            rule.put("support", support);
            rule.put("confidence", confidence);
            return rule;
        }
    }
}
