package org.fovea.score.internal;

import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Run;

/** Scores a run against one kind of reference. Every scorer that accepts a reference has its turn. */
public interface Scorer {
    /** What it reads, for the message about a reference that none accepts. */
    String reads();

    /** Decides by the columns and fields that are there. */
    boolean accepts(Reference reference);

    void score(Run run, Reference reference, Scores scores);
}
