package org.fovea.server.internal;

import java.nio.file.Path;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Bad input that is a whole file or folder. */
final class Problems {
    private Problems() {}

    static InputException at(Path path, String why) {
        return new InputException(SourcePosition.of(path.toString()), "unusable-path", why);
    }
}
