package org.fovea.api.functions;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Service of the optional learning feature: turns files into models. Any thread. */
public interface ModelRepository {
    /** Reads the file of a {@link ModelChange}. Throws an InputException if it is faulty or its kind is not installed. */
    Model read(Document stored);

    /** The models of a replay. Throws an InputException if one is faulty, or does not fit its other versions. */
    Models load(List<Source> sources, Function<Path, Document> files);

    /** The refusal where there is no such service. */
    static InputException notInstalled(String file) {
        return new InputException(
                SourcePosition.of(file), "unknown-function", "models and tables need the feature fovea-learning");
    }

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
        /** It is as a server stored it, and counts unless another file has its model's name. */
        STORED,
        /** The version in it, given before, goes. */
        WITHDRAW
    }
}
