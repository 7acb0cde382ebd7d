package org.fovea.api.source;

import org.jspecify.annotations.Nullable;

/**
 * One mistake in a user's input.
 *
 * @param code a stable name for the kind of mistake, such as {@code unknown-prefix}
 * @param suggestion what to do about it
 */
public record Diagnostic(
        Severity severity,
        SourcePosition position,
        String code,
        String message,
        @Nullable String suggestion) {
    private static final int EXCERPT_WIDTH = 160;

    /** A warning does not keep the input from being used. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public static Diagnostic error(SourcePosition position, String code, String message) {
        return new Diagnostic(Severity.ERROR, position, code, message, null);
    }

    public static Diagnostic warning(SourcePosition position, String code, String message) {
        return new Diagnostic(Severity.WARNING, position, code, message, null);
    }

    public Diagnostic suggest(@Nullable String remedy) {
        return new Diagnostic(severity, position, code, message, remedy);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The first line, then the source line with a caret and the suggestion, where there are any. */
    public String render() {
        StringBuilder out = new StringBuilder(toString());
        String line = position.sourceLine();
        if (line != null && !line.isBlank()) {
            int caret = Math.min(Math.max(position.column() - 1, 0), line.length());
            int from = line.length() <= EXCERPT_WIDTH ? 0 : Math.max(0, caret - EXCERPT_WIDTH / 2);
            String excerpt = line.substring(from, Math.min(line.length(), from + EXCERPT_WIDTH));
            out.append("\n    ").append(excerpt.replaceAll("\\p{Cntrl}", " "));
            out.append("\n    ").append(" ".repeat(caret - from)).append('^');
        }
        if (suggestion != null) {
            out.append("\n    hint: ").append(suggestion);
        }
        return out.toString();
    }

    @Override
    public String toString() {
        return position + ": " + (isError() ? "" : "warning: ") + message + " [" + code + "]";
    }
}
