package org.fovea.api.program;

import org.fovea.api.source.Document;

/**
 * Whiteboard service: compiles one kind of program. Any thread. Every run makes the service, so it must load nothing
 * heavy before {@link #compile}.
 */
public interface ProgramLanguage {
    ProgramKind kind();

    /** Whether a file with one of its kind's extensions looks like its own, faulty or not. For {@code fovea check}. */
    default boolean recognizes(Document document) {
        return true;
    }

    /**
     * Throws an InputException with all mistakes. Live, a program waits instead of being refused if all its errors
     * have the codes {@code unknown-class}, {@code unknown-function}, {@code unknown-model} or
     * {@code missing-knowledge}.
     */
    Program compile(Document document, ProgramContext context);
}
