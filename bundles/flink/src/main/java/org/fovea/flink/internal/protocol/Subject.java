package org.fovea.flink.internal.protocol;

/** What a partition can tell about a step. */
public enum Subject {
    /** The indications and problems that came of it. */
    RAISED,
    /** The state of its rules afterwards. */
    STATE
}
