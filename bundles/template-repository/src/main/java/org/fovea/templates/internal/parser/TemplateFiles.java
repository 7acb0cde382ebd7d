package org.fovea.templates.internal.parser;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.templates.internal.text.Limits;

/** Reads a template in whichever encoding and line ending an editor saved it. */
public final class TemplateFiles {
    private static final int MOST_BYTES = 4 * Limits.CHARACTERS;

    private TemplateFiles() {}

    public static SourceFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(new Document(file.toString(), in.readNBytes(MOST_BYTES + 1)));
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    public static SourceFile read(Document document) {
        if (document.content().length > MOST_BYTES) {
            throw tooLarge(document.name());
        }
        return clean(new SourceFile(document.name(), SavedText.decode(document.content())));
    }

    /** Without a byte-order mark, and with one kind of line break. Refuses what cannot be a template. */
    static SourceFile clean(SourceFile source) {
        String text = source.text().replace("\r\n", "\n").replace('\r', '\n');
        if (text.length() > Limits.CHARACTERS) {
            throw tooLarge(source.name());
        }
        if (text.indexOf(0) >= 0) {
            throw new InputException(
                    Diagnostic.error(SourcePosition.of(source.name()), "not-text", "this is not a text file")
                            .suggest("save the template as plain text in UTF-8"));
        }
        return new SourceFile(source.name(), text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    private static InputException tooLarge(String name) {
        return new InputException(
                SourcePosition.of(name),
                "too-large",
                "a template may have at most " + Limits.CHARACTERS + " characters");
    }
}
