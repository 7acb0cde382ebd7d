package org.fovea.itests.karaf;

/** The category of the tests that only the profile {@code slow} runs. */
public interface Slow {}
