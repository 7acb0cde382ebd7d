package org.fovea.live.internal.output;

import java.util.List;
import org.fovea.api.live.OutputCopies;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.OutputRows;

/** Copies output out of the store, and into it. */
public record CopiedOutput(Core core, StoredOutput output) implements OutputCopies {
    @Override
    public List<Row> read(long first, long last) {
        return core.database().read(sql -> OutputRows.read(sql, first, last));
    }

    @Override
    public void append(String origin, List<Row> rows) {
        output.add(sql -> OutputRows.add(sql, origin, rows, core.clock().instant()));
    }
}
