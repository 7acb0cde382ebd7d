package org.fovea.rules.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A pattern or an action, of the business level or as its definition has it.
 *
 * @param text its wording, with {@code {id}} for each editable input
 * @param outputs empty for an action
 * @param signals those that trigger it; empty for an action
 * @param adapter for an action: {@code inbox}, {@code log}, {@code topic}, {@code webhook}, {@code email}, or null
 */
public record Block(
        String id,
        String name,
        String description,
        String definition,
        String text,
        List<Parameter> inputs,
        List<Parameter> outputs,
        List<String> signals,
        @Nullable String adapter,
        @Nullable Response response) {
    /** An action's response event template, with the attributes' expressions as written. */
    public record Response(String event, Map<String, String> attributes) {}

    /**
     * An input or an output. Its values are plain data, as in a constant: a duration is text like {@code 15m}.
     *
     * @param type {@code string}, {@code integer}, {@code float}, {@code boolean}, {@code time}, {@code duration},
     *     {@code list of T}, {@code map of K to V}, {@code any}, or an event type
     * @param value the default if it is editable, else the fixed value
     * @param validator if there is one, only constants may be given
     * @param comparisons for an output: the conditions that it offers
     */
    public record Parameter(
            String id,
            String name,
            String description,
            String type,
            @Nullable Object value,
            boolean editable,
            @Nullable Validator validator,
            List<Comparison> comparisons) {}

    /** All of these must hold. The checks are expressions over {@code value}. */
    public record Validator(
            @Nullable Object min,
            @Nullable Object max,
            @Nullable List<Object> oneOf,
            List<String> checks) {}
}
