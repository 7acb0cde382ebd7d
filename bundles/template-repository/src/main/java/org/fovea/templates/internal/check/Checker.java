package org.fovea.templates.internal.check;

import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.text.Diagnostics;

/** The second stage. Mistakes that only MVEL or an engine can see are found by compiling. */
public final class Checker {
    private Checker() {}

    public static CheckedTemplate check(
            TemplateSyntax syntax, Knowledge knowledge, Map<String, String> settings, Diagnostics diagnostics) {
        KnowledgeCheck queries = new KnowledgeCheck(syntax, knowledge, diagnostics);
        CheckedTemplate template =
                new CheckedTemplate(syntax, Parameters.resolve(syntax, settings, diagnostics), queries.knowledge());
        StructureCheck.check(syntax, diagnostics);
        new ValueCheck(template, diagnostics).check();
        queries.check(template.parameters());
        new VariableCheck(template, diagnostics).check();
        new CallCheck(diagnostics).check(syntax);
        new WatchCheck(template, diagnostics).check();
        IdentityCheck.check(syntax, diagnostics);
        for (Statement.Builder builder : syntax.all(Statement.Builder.class)) {
            new StreamCheck(syntax, diagnostics).check(builder);
        }
        return template;
    }
}
