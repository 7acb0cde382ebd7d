package org.fovea.api.events;

/** Hears how far a long piece of work has come. Called often, on one thread, so it must be cheap. */
public interface Progress {
    Progress NONE = (stage, unit, done, total) -> {};

    /**
     * Reports on the present stage. If {@code done} falls, the stage has begun again.
     *
     * @param stage what is being done, for a person
     * @param unit what is counted, in the plural
     * @param total 0 if it is not known
     */
    void report(String stage, String unit, long done, long total);
}
