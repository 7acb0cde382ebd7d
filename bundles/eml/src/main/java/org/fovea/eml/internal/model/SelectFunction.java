package org.fovea.eml.internal.model;

import org.fovea.api.source.SourcePosition;

/**
 * Makes new events of a view.
 *
 * @param outputName empty if they stay within the document
 * @param attribute the property that takes the result
 */
public record SelectFunction(
        String eventName,
        String outputName,
        String attribute,
        boolean causality,
        Selection selection,
        SourcePosition position) {
    public boolean isOutput() {
        return !outputName.isEmpty();
    }
}
