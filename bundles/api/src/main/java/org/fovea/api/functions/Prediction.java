package org.fovea.api.functions;

import org.jspecify.annotations.Nullable;

/**
 * What a model answers.
 *
 * @param value a number, a label, a list of recommendations, or a table's row; null for a key that a table lacks
 * @param score how sure the model is, on the scale of its kind; NaN if it cannot tell
 */
public record Prediction(@Nullable Object value, double score) {
    public static Prediction of(@Nullable Object value) {
        return new Prediction(value, Double.NaN);
    }
}
