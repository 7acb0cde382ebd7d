package org.fovea.api.learning;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.knowledge.Knowledge;

/** Whiteboard service: a source of lookup tables, such as {@code jdbc}. Keys and caching are done for it. Any thread. */
public interface LookupTable extends Named {
    /**
     * Checks a table's definition, and contacts nothing yet. Throws an InputException for a mistake.
     *
     * @param folder where relative paths start
     */
    Query open(Setting definition, Path folder);

    /** Each call reads the source anew, and throws an InputException if it cannot. Cells are plain data. */
    interface Query {
        Knowledge.Table rows();

        /** For a table without a cache: at least the row of this key. */
        default Knowledge.Table rowsFor(List<?> key) {
            return rows();
        }
    }
}
