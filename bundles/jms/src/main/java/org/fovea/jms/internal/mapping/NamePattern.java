package org.fovea.jms.internal.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a name from fixed text, parts of the topic and fields, as in {@code {site}_panel_{$.id}}. */
final class NamePattern {
    private static final Pattern PIECE = Pattern.compile("\\{([^{}]*)\\}|([^{}]+)|.");

    private final List<Piece> pieces = new ArrayList<>();

    private interface Piece {
        String of(Scope scope) throws Misfit;
    }

    /**
     * Throws an IllegalArgumentException that says what is wrong.
     *
     * @param parts the names that the topic gives
     * @param paths reads a path, and refuses one that makes no sense here
     */
    NamePattern(String text, Set<String> parts, Function<String, FieldPath> paths) {
        Matcher piece = PIECE.matcher(FieldPath.looksLikeOne(text) ? "{" + text + "}" : text);
        while (piece.find()) {
            String name = piece.group(1);
            String fixed = piece.group(2);
            if (fixed != null) {
                pieces.add(scope -> fixed);
            } else if (name == null) {
                throw new IllegalArgumentException("a brace in \"" + text + "\" has no partner");
            } else if (FieldPath.looksLikeOne(name)) {
                FieldPath path = paths.apply(name);
                pieces.add(scope -> path.scalar(scope).text());
            } else if (parts.contains(name)) {
                pieces.add(scope -> Objects.requireNonNull(scope.parts().get(name)));
            } else {
                throw new IllegalArgumentException(
                        "the topic has no part {" + name + "}; a field of the message is written {$." + name + "}");
            }
        }
    }

    /** What a device sent is put in once, and never read as a pattern. */
    String fill(Scope scope) throws Misfit {
        StringBuilder name = new StringBuilder();
        for (Piece piece : pieces) {
            name.append(piece.of(scope));
        }
        return name.toString();
    }
}
