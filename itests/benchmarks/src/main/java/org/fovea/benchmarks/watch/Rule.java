package org.fovea.benchmarks.watch;

/** What each contestant looks for in every stream. */
public enum Rule {
    /** A reading below 30. */
    THRESHOLD,
    /** A reading more than 50 below the one before. */
    DROP,
    /** The readings of the last 300 s average below 30. */
    AVERAGE
}
