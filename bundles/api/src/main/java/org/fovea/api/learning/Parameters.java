package org.fovea.api.learning;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A part of a model's file. Asking for what it is not throws an IllegalArgumentException that names the part.
 *
 * @param path what messages call it
 */
public record Parameters(String path, @Nullable Object data) {
    public boolean isPresent() {
        return data != null;
    }

    /** A member of an object, which may be absent. */
    public Parameters get(String key) {
        if (data instanceof Map<?, ?> members) {
            return new Parameters(path.isEmpty() ? key : path + "." + key, members.get(key));
        }
        throw mustBe("an object");
    }

    public List<Parameters> items() {
        if (data instanceof List<?> items) {
            return items.stream().map(item -> new Parameters(path + "[]", item)).toList();
        }
        throw mustBe("a list");
    }

    public String text() {
        if (data instanceof String text) {
            return text;
        }
        throw mustBe("a text");
    }

    public List<String> texts() {
        return items().stream().map(Parameters::text).toList();
    }

    public double number() {
        if (data instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mustBe("a number");
    }

    public double[] numbers() {
        return items().stream().mapToDouble(Parameters::number).toArray();
    }

    public double[] numbers(int count) {
        double[] numbers = numbers();
        if (numbers.length != count) {
            throw mustBe("a list of " + count + (count == 1 ? " number" : " numbers"));
        }
        return numbers;
    }

    /** At least one row. */
    public double[][] matrix(int columns) {
        if (items().isEmpty()) {
            throw mustBe("a list of rows");
        }
        return items().stream().map(row -> row.numbers(columns)).toArray(double[][]::new);
    }

    public IllegalArgumentException mustBe(String what) {
        String subject = path.isEmpty() ? "the file" : path;
        return new IllegalArgumentException(subject + (data == null ? " is missing; it must be " : " must be ") + what);
    }
}
