package org.fovea.flink.internal.protocol;

import java.util.List;
import org.fovea.api.functions.ModelChange;
import org.fovea.wire.Decoder;
import org.fovea.wire.Encoder;
import org.fovea.wire.SourceFormat;

/** The history of the models, with their files. */
public final class ModelsFormat {
    private ModelsFormat() {}

    public static void write(Encoder out, List<ModelChange> changes) {
        out.list(changes, change -> {
            out.number(change.time());
            out.text(change.name());
            out.number(change.version());
            out.optional(change.file(), file -> SourceFormat.write(out, file));
        });
    }

    public static List<ModelChange> read(Decoder in) {
        return in.list(() ->
                new ModelChange(in.number(), in.text(), in.count(), in.optional(() -> SourceFormat.document(in))));
    }
}
