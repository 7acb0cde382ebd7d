package org.fovea.knowledge.internal.query;

/** A part of a {@link DirectPlan}. It hands each of its solutions to the next step, and leaves the row as it was. */
interface Step {
    void run(Row row);
}
