package org.fovea.learning.internal.model;

import java.util.Collections;
import java.util.List;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Prediction;
import org.fovea.learning.internal.table.TableReader;

/** What kind of thing a model gives. Code that is written for one kind would fail on another. */
enum Answer {
    NUMBER("a number"),
    LABEL("a label"),
    LIST("recommendations"),
    ROW("a table's row"),
    /** Whole numbers as labels, or labels with a probability: both predict and classify take them. */
    NUMBER_OR_LABEL("a number or label");

    private final String wording;

    Answer(String wording) {
        this.wording = wording;
    }

    /** Tries the model on zeros, and throws an IllegalArgumentException if its answer is of no use. */
    static Answer of(Model model) {
        if (model.kind().equals(TableReader.CACHED) || model.kind().equals(TableReader.UNCACHED)) {
            return ROW;
        }
        Prediction trial = model.apply(Collections.nCopies(model.features().size(), 0.0));
        Object value = trial.value();
        if (value instanceof Integer || !Double.isNaN(trial.probability())) {
            return NUMBER_OR_LABEL;
        }
        if (value instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) {
                throw new IllegalArgumentException("it gives " + number + " for inputs of 0");
            }
            return NUMBER;
        }
        if (value instanceof String) {
            return LABEL;
        }
        return value instanceof List ? LIST : ROW;
    }

    boolean fits(Answer other) {
        return this == other
                || (isScalar() && other == NUMBER_OR_LABEL)
                || (this == NUMBER_OR_LABEL && other.isScalar());
    }

    private boolean isScalar() {
        return this == NUMBER || this == LABEL;
    }

    @Override
    public String toString() {
        return wording;
    }
}
