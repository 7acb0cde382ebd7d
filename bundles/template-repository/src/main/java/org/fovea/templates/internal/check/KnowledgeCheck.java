package org.fovea.templates.internal.check;

import java.util.Map;
import java.util.Set;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.Spelling;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Placeholder;
import org.fovea.templates.internal.text.Texts;

/** Checks queries and, where the knowledge is known, measurements and the set of nodes to watch. */
final class KnowledgeCheck {
    private static final int LISTED_MEASUREMENTS = 5;

    private final TemplateSyntax syntax;
    private final Diagnostics diagnostics;
    private final Knowledge knowledge;
    private final boolean prefixesAreSound;

    KnowledgeCheck(TemplateSyntax syntax, Knowledge given, Diagnostics diagnostics) {
        this.syntax = syntax;
        this.diagnostics = diagnostics;
        Snippet declarations = syntax.text(Kind.SPARQL_PREFIX);
        Knowledge prefixed = given;
        boolean sound = !syntax.mayHaveLost("prefix");
        try {
            prefixed = declarations.text().isBlank() ? given : given.withPrefixes(declarations);
        } catch (InputException e) {
            e.diagnostics().forEach(diagnostics::add);
            sound = false;
        }
        this.knowledge = prefixed;
        this.prefixesAreSound = sound;
    }

    Knowledge knowledge() {
        return knowledge;
    }

    void check(Map<String, Object> parameters) {
        for (Statement statement : syntax.statements()) {
            for (Value value : Walk.values(statement)) {
                if (value instanceof Value.Query query
                        && isSound(query.content())
                        && statement.kind() == Kind.INDICATION_NODES) {
                    nodes(query, parameters);
                }
            }
            Walk.scripts(statement).forEach(this::literalQueries);
            for (Operation operation : Walk.operations(statement)) {
                if (operation instanceof Operation.ForEach loop && loop.grouping() != null) {
                    isSound(loop.grouping());
                } else if (operation instanceof Operation.Rule rule) {
                    literalQueries(statement, rule);
                    rule.text().inputs().forEach(this::measurement);
                }
            }
        }
    }

    private void literalQueries(Statement builder, Operation.Rule rule) {
        if (builder.kind() == Kind.ITERATION_BUILDER) {
            literalQueries(rule.text().code());
        }
    }

    private void literalQueries(Code code) {
        for (Call call : Call.in(code)) {
            if (call.isQuery() && call.hasLiteralArgument()) {
                isSound(Texts.unescapeJava(call.literalArgument()));
            }
        }
    }

    private boolean isSound(Snippet query) {
        int errors = diagnostics.errors();
        Placeholder.in(query, diagnostics);
        if (diagnostics.errors() == errors && !diagnostics.isFull()) {
            knowledge.check(query).stream()
                    .filter(diagnostic -> prefixesAreSound || !diagnostic.code().equals("unknown-prefix"))
                    .forEach(diagnostics::add);
        }
        return diagnostics.errors() == errors && !diagnostics.isFull();
    }

    private void nodes(Value.Query query, Map<String, Object> parameters) {
        boolean answerable = Placeholder.in(query.content(), diagnostics).stream()
                .allMatch(placeholder -> parameters.containsKey(placeholder.variable()));
        if (!knowledge.isKnown() || !prefixesAreSound || !answerable) {
            return;
        }
        try {
            if (knowledge
                    .select(query.content().text(), Map.of(), name -> parameters.get("$$" + name))
                    .isEmpty()) {
                String hint = "compare its types and prefixes with those of the knowledge";
                diagnostics.error(
                        query.at(),
                        "empty-node-set",
                        "this query finds no node, so that nothing would be watched",
                        hint);
            }
        } catch (TemplateException e) {
            diagnostics.error(query.at(), "query-failed", e.problem());
        }
    }

    private void measurement(RuleText.Input input) {
        if (!input.external() || !knowledge.isKnown() || syntax.isStreamAlias(input.name())) {
            return;
        }
        Set<String> known = knowledge.streams().measurements();
        if (known.contains(input.name())) {
            return;
        }
        String hint = diagnostics.didYouMean(input.name().substring(input.name().indexOf(':') + 1), known);
        if (syntax.aliases().contains(input.name())) {
            hint = "a watched template is one stream for all nodes; write $${{" + input.name() + "}}";
        } else if (hint == null) {
            hint = known.isEmpty()
                    ? "list it in a table's column measurements, or declare it with: NODE fsp:providesMeasurement [ a KIND ]"
                    : "the knowledge has "
                            + String.join(", ", Spelling.nearest(input.name(), known, LISTED_MEASUREMENTS));
        }
        diagnostics.error(input.at(), "unknown-measurement", "no node provides the measurement " + input.name(), hint);
    }
}
