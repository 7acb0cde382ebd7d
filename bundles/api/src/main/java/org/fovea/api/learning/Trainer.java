package org.fovea.api.learning;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fovea.api.functions.Prediction;

/** Whiteboard service: one kind of model. It learns parameters, which are plain data, and answers from them. Any thread. */
public interface Trainer extends Named {
    /** What a model learns. */
    enum Task {
        /** Targets are labels. */
        CLASSIFY,
        /** Targets are numbers. */
        REGRESS,
        /** There are no targets. The model gives a group's number, with the distance to it as its score. */
        CLUSTER,
        /** A row is a user and an item, and its target their rating. The model takes a user and a count. */
        RATE,
        /** A row is the items of a basket, and there are no targets. The model takes a basket and a count. */
        ASSOCIATE
    }

    List<Task> tasks();

    /** Its options with their defaults, as users would type them. */
    default Map<String, String> options() {
        return Map.of();
    }

    /**
     * The same examples, options and seed must give the same parameters. Throws an IllegalArgumentException that says
     * why, if it cannot learn from these examples.
     *
     * @param options with a value for each
     * @return numbers, text, booleans, and lists and maps of these
     */
    Map<String, Object> train(Examples examples, Setting options, long seed);

    /**
     * Makes the function of a model, which must be safe on any thread. The parameters come from a user's file, so it
     * throws an IllegalArgumentException for faulty ones, and never loads a class that they name.
     */
    Function<List<?>, Prediction> load(Parameters parameters, int features);

    /** Scores on held-out examples, by name. Only for the tasks RATE and ASSOCIATE, whose answers are lists. */
    default Map<String, Object> evaluate(Parameters parameters, Examples heldOut) {
        return Map.of();
    }
}
