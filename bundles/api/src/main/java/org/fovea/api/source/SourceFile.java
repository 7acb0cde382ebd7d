package org.fovea.api.source;

/** The text of a template, under the name that messages call it by. */
public record SourceFile(String name, String text) {
    public SourcePosition positionAt(int offset) {
        int lineStart = text.lastIndexOf('\n', offset - 1) + 1;
        int lineEnd = text.indexOf('\n', lineStart);
        int line =
                1 + (int) text.chars().limit(lineStart).filter(c -> c == '\n').count();
        String sourceLine = text.substring(lineStart, lineEnd < 0 ? text.length() : lineEnd);
        return new SourcePosition(name, line, offset - lineStart + 1, sourceLine.stripTrailing());
    }
}
