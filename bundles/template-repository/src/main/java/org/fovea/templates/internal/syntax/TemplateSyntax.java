package org.fovea.templates.internal.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;

/**
 * A template as it was written.
 *
 * @param sections where each block that is present starts
 * @param statements in the order of the text, wherever they stood
 * @param lostText what syntax errors kept from being read. Whatever it names may well be there, so that checks do not
 *     report it as missing
 */
public record TemplateSyntax(
        SourceFile source, Map<Section, Snippet> sections, List<Statement> statements, String lostText) {
    public <T extends Statement> List<T> all(Class<T> type) {
        return statements.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public Optional<Statement> first(Kind kind) {
        return statements.stream().filter(statement -> statement.kind() == kind).findFirst();
    }

    /** The value of a keyword that takes one. */
    public Optional<Value> value(Kind kind) {
        return first(kind).map(statement -> statement.values().get(0));
    }

    /** The content of a string or prefix; empty text if there is none. */
    public Snippet text(Kind kind) {
        return value(kind).orElse(null) instanceof Value.Text text ? text.content() : Snippet.of(source, 0, 0);
    }

    /** The names under which rules read the templates and streams that it watches. */
    public List<String> aliases() {
        return all(Statement.Watch.class).stream()
                .map(watch -> watch.alias().text())
                .toList();
    }

    /** Whether rules read a program's stream under this name. */
    public boolean isStreamAlias(String name) {
        return all(Statement.Watch.class).stream()
                .anyMatch(watch -> watch.ofStream() && watch.alias().text().equals(name));
    }

    public boolean mayHaveLost(String name) {
        return lostText.contains(name.toLowerCase(Locale.ROOT));
    }
}
