package org.fovea.api.results;

/** Takes output in the order of the schedule, on one thread. */
public interface ResultReceiver {
    void receive(Output output);
}
