package org.fovea.learning.internal.shared;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** Reads users' files. */
public final class Documents {
    public static final int MOST_BYTES = 512 << 20;

    private Documents() {}

    public static Document read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes(MOST_BYTES + 1);
            if (content.length > MOST_BYTES) {
                throw new InputException(
                        SourcePosition.of(file.toString()), "too-large", "this file is larger than 512 MB");
            }
            return new Document(file.toString(), content);
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    /** A file's name without its folder and extensions. */
    public static String stem(String file) {
        return file.replaceFirst(".*[/\\\\]", "").replaceFirst("(?<=.)\\..*", "");
    }
}
