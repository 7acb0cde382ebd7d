package org.fovea.web.internal.routes;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the text format of Prometheus. A name that ends in {@code _total} is a counter, any other a gauge. */
final class Exposition {
    static final String TYPE = "text/plain; version=0.0.4; charset=utf-8";

    private final StringBuilder text = new StringBuilder();

    /** Without a value, there is no sample. */
    void add(String name, String help, @Nullable Number value) {
        describe(name, help);
        if (value != null) {
            text.append(name).append(' ').append(format(value)).append('\n');
        }
    }

    void add(String name, String help, String label, Map<String, ? extends Number> values) {
        describe(name, help);
        new TreeMap<>(values).forEach((key, value) -> {
            String escaped = key.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
            text.append(name + "{" + label + "=\"" + escaped + "\"} " + format(value) + "\n");
        });
    }

    byte[] bytes() {
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private void describe(String name, String help) {
        text.append("# HELP " + name + " " + help + "\n");
        text.append("# TYPE " + name + (name.endsWith("_total") ? " counter\n" : " gauge\n"));
    }

    private static String format(Number value) {
        return new BigDecimal(value.toString()).toPlainString();
    }
}
