package org.fovea.streams.internal.text;

import java.nio.file.Path;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * A file to read, as often as need be.
 *
 * @param name what messages call it
 */
public record Source(String name, Path path) {
    public InputException error(String code, String message, @Nullable String remedy) {
        return new InputException(
                Diagnostic.error(SourcePosition.of(name), code, message).suggest(remedy));
    }
}
