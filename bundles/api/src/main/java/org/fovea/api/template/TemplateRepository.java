package org.fovea.api.template;

import java.nio.file.Path;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Document;
import org.fovea.api.source.SourceFile;

/** Service: turns SPTL into templates that are ready to run. Any thread. */
public interface TemplateRepository {
    /** Reads a template's file. Throws an InputException if it is unreadable or too large. */
    SourceFile read(Path file);

    /**
     * Checks and compiles a template, so that running it compiles nothing. Throws an InputException with all mistakes.
     * Checks that need knowledge are left out when given {@code KnowledgeBase.unknown()}. What only lacks a
     * function library has no errors but {@code unknown-class} and {@code unknown-function}; what lacks an engine has
     * {@code unknown-engine}.
     */
    ScenarioTemplate deploy(SourceFile source, Knowledge knowledge, TemplateOptions options);

    /** Decodes a template that came by another way, with the same checks. */
    SourceFile read(Document document);
}
