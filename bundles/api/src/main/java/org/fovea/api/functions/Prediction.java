package org.fovea.api.functions;

import org.jspecify.annotations.Nullable;

/**
 * What a model answers.
 *
 * @param value a number, a label, a list of recommendations, or a table's row; null for a key that a table lacks
 * @param score how sure the model is, on the scale of its kind; NaN if it cannot tell
 * @param probability of the second of two labels, for a model that is made to give that; else NaN
 */
public record Prediction(@Nullable Object value, double score, double probability) {
    public static Prediction of(@Nullable Object value) {
        return of(value, Double.NaN);
    }

    public static Prediction of(@Nullable Object value, double score) {
        return new Prediction(value, score, Double.NaN);
    }
}
