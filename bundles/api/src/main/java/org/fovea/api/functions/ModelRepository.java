package org.fovea.api.functions;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.source.Document;

/** Service of the optional learning feature: turns files into models. Any thread. */
public interface ModelRepository {
    /** Reads the file of a {@link ModelChange}. Throws an InputException if it is faulty or its kind is not installed. */
    Model read(Document stored);

    /** The models of a replay. Throws an InputException if one is faulty, or does not fit its other versions. */
    Models load(List<Source> sources);

    /**
     * A model's file, or a table's definition.
     *
     * @param since an event time, or {@link ModelChange#ALWAYS}
     */
    record Source(Path file, Use use, long since) {}

    /** What happens with a file. */
    enum Use {
        MODEL,
        TABLE,
        /** The version in it, given before, goes. */
        WITHDRAW
    }
}
