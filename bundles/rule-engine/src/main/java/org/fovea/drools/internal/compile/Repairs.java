package org.fovea.drools.internal.compile;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Rewrites valid code that MVEL or Drools would get wrong into code of the same meaning. No line moves. */
final class Repairs {
    private static final Pattern NEWER_JAVA = Pattern.compile("::|->|\\brecord\\s+\\w+\\s*\\(");

    private static final Pattern MVEL_DIALECT = Pattern.compile("\\bdialect\\s*\"mvel\"");

    private Repairs() {}

    static void apply(PackageDescr parsed, RuleDescr rule, RuleText text) {
        for (PatternDescr pattern : Descriptions.patterns(rule.getLhs())) {
            for (BaseDescr constraint : pattern.getDescrs()) {
                if (constraint instanceof ExprConstraintDescr written) {
                    written.setExpression(Arithmetic.bracket(written.getExpression()));
                }
            }
        }
        if (MVEL_DIALECT.matcher(text.text()).find()) {
            bracketEvals(rule.getLhs());
        }
        String consequence = rule.getConsequence().toString();
        if (NEWER_JAVA.matcher(RuleText.codeOf(consequence)).find()) {
            Stream<String> globals = parsed.getGlobals().stream().map(GlobalDescr::getIdentifier);
            rule.setConsequence(mention(Stream.concat(globals, text.variables().stream()), text) + consequence);
        }
    }

    private static void bracketEvals(BaseDescr element) {
        if (element instanceof EvalDescr eval) {
            eval.setContent(Arithmetic.bracket(eval.getContent().toString()));
        } else if (element instanceof ConditionalElementDescr group) {
            group.getDescrs().forEach(Repairs::bracketEvals);
        }
    }

    /** Drools finds the names that a consequence needs with an old Java grammar, and misses those after newer syntax. */
    private static String mention(Stream<String> names, RuleText text) {
        return names.filter(name -> text.find(
                                name, text.keyword("then"), text.text().length())
                        .isPresent())
                .map(name -> "java.util.Objects.isNull(" + name + "); ")
                .collect(Collectors.joining());
    }
}
