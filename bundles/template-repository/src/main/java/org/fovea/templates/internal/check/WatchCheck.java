package org.fovea.templates.internal.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.template.DerivedInput;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.text.Diagnostics;

/** Finds the mistakes of {@code watch} statements that show without the other templates. */
final class WatchCheck {
    private final CheckedTemplate template;
    private final TemplateSyntax syntax;
    private final Diagnostics diagnostics;

    WatchCheck(CheckedTemplate template, Diagnostics diagnostics) {
        this.template = template;
        this.syntax = template.syntax();
        this.diagnostics = diagnostics;
    }

    void check() {
        String own = syntax.text(Kind.NAME).text().strip();
        Set<String> watched = new HashSet<>();
        Set<String> aliases = new HashSet<>();
        for (Statement.Watch watch : syntax.all(Statement.Watch.class)) {
            String name = template.text(watch.template());
            String alias = watch.alias().text();
            if (!watch.ofStream() && own.equals(name)) {
                diagnostics.add(Dependencies.cycle(watch.template().at().position(), own, List.of(own)));
            } else if (name != null && !watched.add(watch.ofStream() ? DerivedInput.key(name) : name)) {
                diagnostics.error(
                        watch.template().at(),
                        "repeated-statement",
                        "this " + (watch.ofStream() ? "stream" : "template") + " is already watched",
                        "any number of rules can read one stream");
            } else if (!aliases.add(alias)) {
                diagnostics.error(
                        watch.alias(),
                        "repeated-statement",
                        "another " + (syntax.isStreamAlias(alias) ? "stream" : "template") + " is already watched as "
                                + alias,
                        "give each its own name");
            } else {
                uses(watch);
            }
        }
    }

    private void uses(Statement.Watch watch) {
        String alias = watch.alias().text();
        List<Operation.Rule> rules = syntax.statements().stream()
                .flatMap(statement -> Walk.rules(statement).stream())
                .toList();
        rules.stream()
                .flatMap(rule -> Stream.ofNullable(rule.output()))
                .filter(output -> output.owner() == null && output.name().text().equals(alias))
                .forEach(output -> diagnostics.error(
                        output.name(),
                        "read-only-stream",
                        alias + " holds "
                                + (watch.ofStream() ? "the events of a program" : "the results of another template")
                                + ", so no rule can publish to it",
                        "give this stream another name"));
        boolean read = rules.stream()
                .anyMatch(rule -> !rule.text().sound()
                        || rule.text().inputs().stream()
                                .anyMatch(input -> input.name().equals(alias)));
        if (!read && !syntax.mayHaveLost(alias)) {
            diagnostics.warning(
                    watch.alias(),
                    "unused-watch",
                    "no rule reads " + alias,
                    "write from entry-point \"$${{" + alias + "}}\"");
        }
    }
}
