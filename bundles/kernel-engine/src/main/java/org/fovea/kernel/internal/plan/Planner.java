package org.fovea.kernel.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.kernel.internal.plan.Plan.Condition;
import org.fovea.kernel.internal.plan.Plan.Eval;
import org.fovea.kernel.internal.plan.Plan.Events;
import org.fovea.kernel.internal.plan.Plan.Reader;

/** Makes the plan of one rule, or says why there is none. */
public final class Planner {
    private static final Pattern DROOLS_VARIABLE = Pattern.compile("(?<![\\w$.])(drools|kcontext)(?![\\w$])");

    private final RuleSource source;
    private final Scope scope;
    private final List<Condition> conditions = new ArrayList<>();
    private boolean mayHaveThrown;

    private Planner(RuleSource source) {
        this.source = source;
        this.scope = new Scope(source.arguments());
    }

    public static Plan plan(RuleSource source) throws UnsupportedRuleException {
        ParsedRule parsed = ParsedRule.of(source);
        Optional<String> reserved = parsed.places().findInConsequence(DROOLS_VARIABLE);
        if (reserved.isPresent()) {
            throw new UnsupportedRuleException("it uses '" + reserved.get() + "'");
        }
        Planner planner = new Planner(source);
        planner.read(parsed.rule().getLhs());
        Plan plan = new Plan(
                parsed.imports(),
                List.copyOf(planner.conditions),
                planner.scope.variables(),
                planner.scope.userCode(String.valueOf(parsed.rule().getConsequence())),
                parsed.places(),
                source.endless());
        checkShape(plan);
        return plan;
    }

    private void read(BaseDescr element) throws UnsupportedRuleException {
        if (element instanceof AndDescr all && all.getAnnotations().isEmpty()) {
            for (BaseDescr part : all.getDescrs()) {
                read(part);
            }
        } else if (element instanceof EvalDescr eval) {
            String text = String.valueOf(eval.getContent());
            conditions.add(new Eval(scope.userCode(text)));
            mayHaveThrown |= !cannotThrow(text);
        } else if (element instanceof PatternDescr pattern && !(pattern.getSource() instanceof GroupByDescr)) {
            if (mayHaveThrown) {
                // Drools would report its errors only when what precedes it changes.
                throw new UnsupportedRuleException("an eval that is more than a comparison stands before a pattern");
            }
            Reader reader = pattern.getSource() instanceof AccumulateDescr accumulate
                    ? new AccumulateReader(source, conditions.size(), scope).read(pattern, accumulate)
                    : new PatternReader(pattern, scope).events(conditions.size(), source.slots());
            conditions.add(reader);
        } else {
            throw new UnsupportedRuleException("it uses '" + keyword(element) + "'");
        }
    }

    private boolean cannotThrow(String eval) {
        try {
            new ExpressionReader(eval, scope, null).constraint();
            return true;
        } catch (UnsupportedRuleException e) {
            return false;
        }
    }

    private static String keyword(BaseDescr element) {
        return switch (element.getClass().getSimpleName()) {
            case "OrDescr" -> "or";
            case "NotDescr" -> "not";
            case "ExistsDescr" -> "exists";
            case "ForallDescr" -> "forall";
            case "PatternDescr" -> "groupby";
            case "AndDescr" -> "@";
            default -> "do";
        };
    }

    private static void checkShape(Plan plan) throws UnsupportedRuleException {
        List<Reader> readers = plan.readers();
        if (readers.isEmpty()) {
            throw new UnsupportedRuleException("it reads no stream");
        }
        if (readers.stream()
                        .filter(reader -> reader instanceof Events events && !events.single())
                        .count()
                > 1) {
            throw new UnsupportedRuleException("it joins two patterns that can each match several events");
        }
        List<Integer> slots = readers.stream()
                .filter(Events.class::isInstance)
                .map(reader -> reader.source().slot())
                .toList();
        if (Set.copyOf(slots).size() < slots.size() && plan.userCode().anyMatch(code -> code.events() > 1)) {
            throw new UnsupportedRuleException("its Java uses two variables that may stand for the same event");
        }
        if (plan.endless() && !plan.slides() && !plan.singleEvent()) {
            throw new UnsupportedRuleException("a pattern without a window would keep events forever");
        }
    }
}
