package org.fovea.api.source;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Text in an embedded language that knows where each of its characters came from, also after rewriting. This is how
 * an error in generated code points at the template's own line. Immutable; equal only to itself.
 */
public final class Snippet {
    private final SourceFile file;
    private final String text;
    private final int[] origins;

    private Snippet(SourceFile file, String text, int[] origins) {
        this.file = file;
        this.text = text;
        this.origins = origins;
    }

    public static Snippet of(SourceFile file) {
        return of(file, 0, file.text().length());
    }

    public static Snippet of(SourceFile file, int from, int to) {
        return new Snippet(
                file,
                file.text().substring(from, to),
                IntStream.rangeClosed(from, to).toArray());
    }

    public String text() {
        return text;
    }

    public Snippet slice(int from, int to) {
        return new Snippet(file, text.substring(from, to), Arrays.copyOfRange(origins, from, to + 1));
    }

    /** An offset outside the text counts as its nearest end. */
    public SourcePosition positionAt(int offset) {
        return file.positionAt(origins[Math.max(0, Math.min(offset, text.length()))]);
    }

    /** For a line and column of this snippet's own text, both counted from 1. */
    public SourcePosition positionAt(int line, int column) {
        int start = 0;
        for (int i = 1; i < line && text.indexOf('\n', start) >= 0; i++) {
            start = text.indexOf('\n', start) + 1;
        }
        int end = text.indexOf('\n', start);
        return positionAt(Math.min(start + Math.max(column, 1) - 1, end < 0 ? text.length() : end));
    }

    /** Where the first character that is not white space stands. */
    public SourcePosition position() {
        return positionAt(text.length() - text.stripLeading().length());
    }

    /** An empty builder, for text put together from snippets of the same file and generated parts. */
    public Builder rewrite() {
        return new Builder(file, origins[0]);
    }

    @Override
    public String toString() {
        return text;
    }

    /** Generated text takes the position at which the snippet before it ended. */
    public static final class Builder {
        private final SourceFile file;
        private final StringBuilder text = new StringBuilder();
        private final IntStream.Builder origins = IntStream.builder();
        private int next;

        private Builder(SourceFile file, int next) {
            this.file = file;
            this.next = next;
        }

        public Builder append(String generated) {
            text.append(generated);
            generated.chars().forEach(c -> origins.add(next));
            return this;
        }

        public Builder append(Snippet snippet) {
            text.append(snippet.text);
            Arrays.stream(snippet.origins, 0, snippet.text.length()).forEach(origins);
            next = snippet.origins[snippet.text.length()];
            return this;
        }

        /** Call once. */
        public Snippet build() {
            return new Snippet(file, text.toString(), origins.add(next).build().toArray());
        }
    }
}
