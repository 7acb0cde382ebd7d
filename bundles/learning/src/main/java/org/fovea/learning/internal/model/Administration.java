package org.fovea.learning.internal.model;

import java.nio.file.Path;
import org.fovea.api.source.Document;
import org.jspecify.annotations.Nullable;

/** What an administrator does to a server's models. Each answers with a sentence, or throws an InputException. */
public interface Administration {
    String putModel(Document file);

    /** Relative paths in a definition start in the folder. */
    String putTable(Document file, Path folder);

    /** Withdraws the active version, or all above the one given. */
    String rollback(String name, @Nullable Integer to);

    /** Withdraws all versions. */
    String remove(String name);
}
