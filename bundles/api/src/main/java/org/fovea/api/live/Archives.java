package org.fovea.api.live;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.Document;

/**
 * Service: opens the store of a home folder from outside, whether or not a server is running on it. Any thread.
 * Throws an InputException for a folder or file that is not a store, or whose format is newer than this release.
 */
public interface Archives {
    /** Where the store lies within a home. Nothing else in its folder needs to be kept. */
    String STORE = "store/fovea.db";

    /** Writes a consistent copy of the store to a new file. */
    void copyStore(Path home, Path target);

    /** Checks that a file is a whole store that this release can open. */
    void verify(Path store);

    /** The knowledge in force at the start of a span of event time, and then each later version within it. */
    List<KnowledgeVersion> knowledge(Path home, TimeFrame span);

    /**
     * The whole knowledge from an event time on.
     *
     * @param parts by name; one that has not changed is the same object as in the version before
     */
    record KnowledgeVersion(long since, List<Document> parts) {}

    /** How models and tables changed before a span's end. Those in force at its start are there from the beginning. */
    List<ModelChange> models(Path home, TimeFrame span);

    /** Writes the accepted events of a time span as JSON Lines, in order of arrival, and returns their number. */
    long exportEvents(Path home, TimeFrame span, OutputStream out) throws IOException;
}
