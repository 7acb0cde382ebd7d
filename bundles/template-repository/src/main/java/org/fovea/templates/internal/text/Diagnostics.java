package org.fovea.templates.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** Collects what is wrong with one template, each mistake once. */
public final class Diagnostics {
    private static final int QUOTED_LENGTH = 60;

    private final Set<Diagnostic> found = new LinkedHashSet<>();
    private int errors;

    /** A user's text, cut to fit into a message. */
    public static String brief(String text) {
        String line = text.strip().lines().findFirst().orElse("");
        return line.length() > QUOTED_LENGTH ? line.substring(0, QUOTED_LENGTH) + "..." : line;
    }

    public void error(Snippet at, String code, String message) {
        error(at, code, message, null);
    }

    public void error(Snippet at, String code, String message, @Nullable String suggestion) {
        if (isFull()) {
            errors++;
        } else {
            add(Diagnostic.error(at.position(), code, message).suggest(suggestion));
        }
    }

    public void warning(Snippet at, String code, String message, @Nullable String suggestion) {
        if (found.size() < Limits.DIAGNOSTICS / 2) {
            add(Diagnostic.warning(at.position(), code, message).suggest(suggestion));
        }
    }

    public void add(Diagnostic diagnostic) {
        errors += diagnostic.isError() ? 1 : 0;
        if (!isFull()) {
            found.add(diagnostic);
        }
    }

    /** "did you mean", as long as there is room to say it: looking for a near name is not cheap. */
    public @Nullable String didYouMean(String name, Collection<String> candidates) {
        return isFull() || name.length() > QUOTED_LENGTH ? null : Spelling.didYouMean(name, candidates);
    }

    /** Grows with each error reported, so that a stage can tell whether a part was faulty. */
    public int errors() {
        return errors;
    }

    public boolean isFull() {
        return found.size() >= Limits.DIAGNOSTICS;
    }

    public List<Diagnostic> sorted() {
        return found.stream()
                .sorted(Comparator.comparingInt(
                                (Diagnostic diagnostic) -> diagnostic.position().line())
                        .thenComparingInt(diagnostic -> diagnostic.position().column()))
                .toList();
    }
}
