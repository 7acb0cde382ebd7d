package org.fovea.yaml;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Puts the parser's complaints in plain words. */
final class SyntaxErrors {
    static final String QUOTE = "put a value in quotes if it starts with one of [ { \" ' * & % @ or holds \": \"";

    static final String COMMA = "within { } or [ ], a comma ends a value; put that in quotes";
    private static final String CODE = "yaml-syntax";
    private static final Pattern HARD_SPACE = Pattern.compile("(?m)^[ -]*+([\\w-]++:)?\u00A0");

    private SyntaxErrors() {}

    static Diagnostic explain(YamlEngineException failure, SourceFile file) {
        if (failure instanceof ReaderException unreadable) {
            int offset = Math.max(0, file.text().indexOf(unreadable.getCodePoint()));
            String character = String.format(Locale.ROOT, "U+%04X", unreadable.getCodePoint());
            return Diagnostic.error(file.positionAt(offset), CODE, "YAML does not allow the character " + character);
        }
        if (!(failure instanceof MarkedYamlEngineException marked)) {
            return Diagnostic.error(SourcePosition.of(file.name()), CODE, "this is not YAML: " + failure.getMessage());
        }
        SourcePosition at = position(marked.getProblemMark(), file);
        SourcePosition start = marked.getContextMark().isPresent() ? position(marked.getContextMark(), file) : at;
        String problem = marked.getProblem();
        String context = Objects.requireNonNullElse(marked.getContext(), "");
        if (problem.contains("TAB") || Objects.toString(at.sourceLine(), "").matches(" *\t.*")) {
            return Diagnostic.error(at, CODE, "YAML is indented with spaces, not tabs");
        }
        Matcher hardSpace = HARD_SPACE.matcher(file.text());
        if (hardSpace.find() && file.positionAt(hardSpace.end() - 1).line() <= at.line()) {
            return Diagnostic.error(
                            file.positionAt(hardSpace.end() - 1), CODE, "YAML takes this no-break space for a letter")
                    .suggest("type a plain space");
        }
        if (context.contains("quoted scalar") && problem.contains("unexpected")) {
            return Diagnostic.error(start, CODE, "this quote is never closed");
        }
        if (problem.contains("escape")) {
            return Diagnostic.error(at, CODE, "a backslash in double quotes starts an escape, and this is none")
                    .suggest("use single quotes, or double the backslash");
        }
        if (context.contains("flow")) {
            return Diagnostic.error(at, CODE, "the bracket of line " + start.line() + " needs a comma or its end here")
                    .suggest("within brackets, put a value in quotes if it holds one of , [ ] { }");
        }
        if (context.contains("simple key")) {
            return Diagnostic.error(start, CODE, "a colon and a space must follow this key");
        }
        if (problem.contains("mapping values are not allowed")) {
            return Diagnostic.error(at, CODE, "this colon would start a mapping in the middle of a value")
                    .suggest("check the indentation, or " + QUOTE);
        }
        if (context.contains("block")) {
            return Diagnostic.error(at, CODE, "this does not fit the block that starts on line " + start.line())
                    .suggest("check the indentation, or " + QUOTE);
        }
        return Diagnostic.error(at, CODE, "this is not YAML: " + problem).suggest(QUOTE);
    }

    private static SourcePosition position(Optional<Mark> mark, SourceFile file) {
        return new Place(file, mark.map(Mark::getIndex).orElse(Place.NOWHERE)).position();
    }
}
