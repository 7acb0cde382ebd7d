package org.fovea.templates.internal.check;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Section;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Placeholder;

/** Finds statements that are missing or repeated. */
final class StructureCheck {
    private StructureCheck() {}

    static void check(TemplateSyntax syntax, Diagnostics diagnostics) {
        Map<Kind, Statement> first = new EnumMap<>(Kind.class);
        for (Statement statement : syntax.statements()) {
            Statement earlier = first.putIfAbsent(statement.kind(), statement);
            if (earlier != null && !statement.kind().repeats() && !diagnostics.isFull()) {
                String message = statement.kind().keyword() + " is already given on line "
                        + earlier.at().position().line();
                diagnostics.error(statement.at(), "repeated-statement", message, "keep one of them");
            }
        }
        for (Section section : Section.values()) {
            missing(syntax, section, first.keySet(), diagnostics);
        }
        if (first.containsKey(Kind.PARTIAL_LA_COLLISION) && first.containsKey(Kind.FA_COLLISION)) {
            for (Statement rule : syntax.all(Statement.Collision.class)) {
                String message = "this rule is never used, since both collision functions are given";
                diagnostics.warning(rule.at(), "unused-collision-rule", message, null);
            }
        }
        Snippet prefix = syntax.text(Kind.DROOLS_PREFIX);
        for (Placeholder placeholder : Placeholder.in(prefix, new Diagnostics())) {
            if (!prefix.text()
                    .substring(prefix.text().lastIndexOf('\n', placeholder.start()) + 1, placeholder.start())
                    .contains("//")) {
                String hint = "pass the value to the function from a rule";
                diagnostics.error(placeholder.source(), "bad-placeholder", "a prefix cannot hold placeholders", hint);
            }
        }
    }

    private static void missing(TemplateSyntax syntax, Section section, Set<Kind> present, Diagnostics diagnostics) {
        Snippet end = Snippet.of(syntax.source(), 0, 0);
        Snippet block = section == Section.PREAMBLE ? end : syntax.sections().get(section);
        if (block == null) {
            // Text that could not be read may have been this block, under whatever name.
            if (syntax.lostText().isEmpty()
                    && present.stream().noneMatch(kind -> kind.section() == section && kind.isRequired())) {
                String hint = "add " + section.title() + " { ... }";
                diagnostics.error(end, "missing-statement", "the " + section.title() + " block is missing", hint);
            }
            return;
        }
        for (Kind kind : Kind.values()) {
            if (kind.section() != section
                    || !kind.isRequired()
                    || present.contains(kind)
                    || syntax.mayHaveLost(kind.keyword())) {
                continue;
            }
            if (kind == Kind.TERMINATE) {
                diagnostics.error(
                        block,
                        "no-termination-rule",
                        "without a termination rule, no situation would ever end",
                        "add " + kind.example());
            } else {
                diagnostics.error(
                        block,
                        "missing-statement",
                        section.title() + " lacks " + kind.keyword(),
                        "add " + kind.example());
            }
        }
    }
}
