package org.fovea.api.live;

import java.util.List;
import java.util.function.Function;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.Models;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** Service: the versions of a server's models and tables. It stores them and sets their times. Any thread. */
public interface ModelLog {
    Models models();

    /** The time from which a change would hold now: the watermark, or {@link ModelChange#ALWAYS} before any event. */
    long now();

    /**
     * Records changes at the watermark, once the work before it is done, and starts what has waited for them. They are
     * on disk and in the journal when this returns.
     *
     * @param decision is given the versions so far, with no other change in between; it may throw an InputException
     */
    List<ModelChange> change(Function<Models, List<Edit>> decision, String who);

    /**
     * A version that is to come or go.
     *
     * @param file null to withdraw it
     * @param action its word in the journal
     */
    record Edit(String name, int version, @Nullable Document file, String action) {}
}
