package org.fovea.api.live;

import java.util.List;
import org.fovea.api.results.Log;
import org.jspecify.annotations.Nullable;

/** Service: copies output from one server's store to another's, with all that it can be found by. Any thread. */
public interface OutputCopies {
    /**
     * The framework property that makes a server a gateway, if it is {@code true}. It then offers only its store of
     * output, and the cluster's bridge supplies the other live services.
     */
    String GATEWAY = "fovea.server.gateway";

    /** The lines of all logs between two entries' numbers, both included. */
    List<Row> read(long first, long last);

    /** Stores those that it has not had from this origin, under numbers of its own. They are on disk when it returns. */
    void append(String origin, List<Row> rows);

    /** A stored line. Its id is null unless it has one of its own. */
    record Row(
            long number,
            Log log,
            @Nullable String id,
            String template,
            @Nullable Integer situation,
            @Nullable String type,
            long time,
            String json) {}
}
