package org.fovea.api.live;

import java.util.List;
import java.util.function.Function;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** Service: the versions of a server's models and tables. It stores them and sets their times. Any thread. */
public interface ModelLog {
    /** In order of time. The same instance for as long as nothing changes. */
    List<ModelChange> changes();

    /** The watermark that processing has reached. */
    long now();

    /**
     * Records changes at the watermark, once the work before it is done, and starts what has waited for them. They are
     * on disk and in the journal when this returns. Throws an InputException if a running template could not use them.
     *
     * @param decision is given the changes so far, with no other in between; it may throw an InputException
     */
    List<ModelChange> change(Function<List<ModelChange>, List<Edit>> decision, String who);

    /** Lets processing try again, if it is waiting for a model that could not be read. */
    void retry();

    /**
     * A version that is to come or go.
     *
     * @param file null to withdraw it
     * @param action its word in the journal
     */
    record Edit(String name, int version, @Nullable Document file, String action) {}
}
