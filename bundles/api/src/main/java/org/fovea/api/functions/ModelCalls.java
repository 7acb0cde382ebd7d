package org.fovea.api.functions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/**
 * The functions by which templates, business rules and patterns use the models of one moment. Features come one by one,
 * as one list, or as one map by name. What cannot be answered throws a TemplateException, and never gives 0.
 */
@FunctionalInterface
public interface ModelCalls {
    List<String> NAMES = List.of("predict", "classify", "score", "recommend", "lookup", "modelVersion");

    /** The version in force. */
    Model model(String name);

    /** The number or probability that a model gives. */
    default double predict(String model, @Nullable Object... features) {
        Prediction prediction = apply(model(model), features);
        if (!Double.isNaN(prediction.probability())) {
            return prediction.probability();
        }
        if (prediction.value() instanceof Number number) {
            return number.doubleValue();
        }
        throw new TemplateException("the model \"" + model + "\" gives no number; call classify or score");
    }

    /** The label that a model gives. */
    default String classify(String model, @Nullable Object... features) {
        Object value = apply(model(model), features).value();
        if (value instanceof String || value instanceof Integer) {
            return value.toString();
        }
        throw new TemplateException("the model \"" + model + "\" gives no label; call predict or score");
    }

    /** The whole answer: {@code value}, {@code score} and {@code probability} if any, {@code model} and {@code version}. */
    default Map<String, @Nullable Object> score(String model, @Nullable Object... features) {
        Model inForce = model(model);
        Prediction prediction = apply(inForce, features);
        Map<String, @Nullable Object> answer = new LinkedHashMap<>();
        answer.put("value", prediction.value());
        if (!Double.isNaN(prediction.score())) {
            answer.put("score", prediction.score());
        }
        if (!Double.isNaN(prediction.probability())) {
            answer.put("probability", prediction.probability());
        }
        answer.put("model", model);
        answer.put("version", inForce.version());
        return answer;
    }

    /** The best items for a user or a basket, each a map with its {@code item} and {@code score}. */
    default List<?> recommend(String model, Object user, Number count) {
        if (apply(model(model), user, count).value() instanceof List<?> items) {
            return items;
        }
        throw new TemplateException("the model \"" + model + "\" does not recommend");
    }

    /** A table's row by column name, or null. */
    default @Nullable Map<?, ?> lookup(String table, @Nullable Object key) {
        Object value = model(table).apply(Collections.singletonList(key)).value();
        if (value == null || value instanceof Map<?, ?>) {
            return (Map<?, ?>) value;
        }
        throw new TemplateException("\"" + table + "\" is a model, not a table");
    }

    /** One cell of a table's row, or null. */
    default @Nullable Object lookup(String table, @Nullable Object key, String column) {
        Map<?, ?> row = lookup(table, key);
        if (row != null && !row.containsKey(column)) {
            throw new TemplateException(
                    "the table \"" + table + "\" has no column " + column + "; it has " + row.keySet());
        }
        return row == null ? null : row.get(column);
    }

    default int modelVersion(String model) {
        return model(model).version();
    }

    /** Calls one of {@link #NAMES}, for interpreters. */
    default @Nullable Object call(String function, List<?> arguments) {
        if (arguments.isEmpty() || !(arguments.get(0) instanceof String name)) {
            throw new TemplateException(function + " takes the name of a model or table first");
        }
        @Nullable Object[] rest = arguments.subList(1, arguments.size()).toArray();
        if (function.equals("recommend") && rest.length == 2 && rest[0] != null && rest[1] instanceof Number count) {
            return recommend(name, arguments.get(1), count);
        }
        return switch (function + (function.matches("lookup|modelVersion") ? "/" + rest.length : "")) {
            case "predict" -> predict(name, rest);
            case "classify" -> classify(name, rest);
            case "score" -> score(name, rest);
            case "lookup/1" -> lookup(name, rest[0]);
            case "lookup/2" -> lookup(name, rest[0], String.valueOf(rest[1]));
            case "modelVersion/0" -> modelVersion(name);
            default -> throw new TemplateException(function + " does not take these arguments");
        };
    }

    private static Prediction apply(Model model, @Nullable Object... given) {
        List<String> names = model.features();
        List<?> values = Arrays.asList(given);
        if (given.length == 1 && given[0] instanceof Map<?, ?> byName) {
            values = inOrder(model, byName);
        } else if (given.length == 1 && given[0] instanceof List<?> list) {
            values = list;
        }
        if (values.size() != names.size()) {
            throw new TemplateException(ModelUse.misfit(model, values.size()));
        }
        return model.apply(values);
    }

    private static List<@Nullable Object> inOrder(Model model, Map<?, ?> byName) {
        List<@Nullable Object> values = new ArrayList<>();
        for (String feature : model.features()) {
            if (!byName.containsKey(feature)) {
                throw new TemplateException("the model \"" + model.name() + "\" needs a value for " + feature);
            }
            values.add(byName.get(feature));
        }
        return values;
    }
}
