package org.fovea.api.model;

/** Consecutive readings of one stream, oldest first. Valid only during the call that it is passed to or got from. */
public interface Window {
    int size();

    double value(int index);

    /** Unix milliseconds. */
    long timestamp(int index);
}
