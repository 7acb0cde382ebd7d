package org.fovea.api.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A user's file or option cannot be used. Commands print the diagnostics and exit with status 2. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int SUMMARY_ERRORS = 3;

    private final transient List<Diagnostic> diagnostics;

    public InputException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::render).collect(Collectors.joining("\n")));
        this.diagnostics = List.copyOf(diagnostics);
    }

    public InputException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public InputException(SourcePosition position, String code, String message) {
        this(Diagnostic.error(position, code, message));
    }

    /** Says in plain words why a file could not be read. */
    public static InputException unreadable(Path file, IOException cause) {
        String why;
        if (cause instanceof NoSuchFileException || Files.notExists(file)) {
            why = "no such file";
        } else if (cause instanceof AccessDeniedException) {
            why = "permission denied";
        } else if (Files.isDirectory(file)) {
            why = "this is a folder, not a file";
        } else {
            why = "cannot be read: " + cause.getMessage();
        }
        return new InputException(SourcePosition.of(file.toString()), "unreadable-file", why);
    }

    /** Says in plain words why files could not be written to a folder. */
    public static InputException unwritable(Path folder, IOException cause) {
        String why;
        if (Files.isRegularFile(folder)) {
            why = "this is a file, not a folder";
        } else if (cause instanceof AccessDeniedException) {
            why = "permission denied";
        } else {
            why = "cannot write there (" + cause.getMessage() + ")";
        }
        return new InputException(SourcePosition.of(folder.toString()), "unwritable-folder", why);
    }

    /** The first few errors with their places, on one line. */
    public String summary() {
        return diagnostics.stream()
                .filter(Diagnostic::isError)
                .limit(SUMMARY_ERRORS)
                .map(error -> error.position() + ": " + error.message())
                .collect(Collectors.joining("; "));
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
