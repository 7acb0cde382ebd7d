package org.fovea.cluster.internal.template;

import java.util.List;
import org.fovea.wire.ValueFormat;
import org.jspecify.annotations.Nullable;

/** All that a template is compiled and run with. The files are named by their hashes. */
@SuppressWarnings("ArrayRecordComponent") // Nobody changes the recipe or compares manifests.
record Manifest(byte[] recipe, Sources knowledge, List<Change> models) {
    static final ValueFormat<Manifest> FORMAT = ValueFormat.of(Manifest.class);

    record File(String name, String hash) {}

    record Sources(List<File> files, List<String> measurements) {}

    record Change(
            long time, String name, int version, @Nullable File file) {}
}
