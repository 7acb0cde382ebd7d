package org.fovea.drools.internal.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.fovea.api.source.Diagnostic;
import org.fovea.drools.internal.session.DroolsRule;

/**
 * Finds what would give a rule of phase 1 a memory beyond its recent events. After a restart those events are all that
 * it gets back.
 */
final class HiddenState {
    private static final Pattern CHANGE_OF_FACTS = Pattern.compile(
            "(?<![\\w$.])(?:(?:insert|insertLogical|insertAsync|update|modify|delete|retract|bolster)(?=\\s*\\()"
                    + "|(?:drools|kcontext)(?![\\w$])(?!\\s*\\.\\s*(?:getRule|getMatch)\\b))");
    private static final Pattern CONTEXT = Pattern.compile("(?<![\\w$.])" + DroolsRule.CONTEXT + "(?![\\w$])");
    private static final String ACTIVATION_GROUP = "activation-group";

    private final RuleText text;
    private final RuleDescr rule;
    private final List<Diagnostic> refusals = new ArrayList<>();

    HiddenState(RuleText text, RuleDescr rule) {
        this.text = text;
        this.rule = rule;
    }

    static boolean readsClock(RuleText text) {
        return text.find(DroolsRule.CONTEXT, text.bodyStart(), text.keyword("then"))
                .isPresent();
    }

    /** A compound rule is one with a not, exists, accumulate or the like: its matches can outlive all their events. */
    List<Diagnostic> check(boolean compound, boolean timerCounts) {
        int then = text.keyword("then");
        CHANGE_OF_FACTS
                .matcher(text.code())
                .region(then, text.code().length())
                .results()
                .filter(call -> !isOwnName(call))
                .findFirst()
                .ifPresent(call -> refuse(
                        call.start(),
                        "it cannot use '" + call.group() + "'",
                        "publish on an interim stream, and read that with a window in another rule"));
        AttributeDescr timer = rule.getAttributes().get("timer");
        if (compound && timer != null && timerCounts) {
            refuse(
                    text.keyword("timer"),
                    "a timer cannot count from when a not, exists or accumulate became true",
                    "repeat by the calendar, as in timer(cron: 0/10 * * * * ?)");
        }
        // Whether Drools cancels a match of the group depends on whether it is new or has only changed.
        if (compound && rule.getAttributes().containsKey(ACTIVATION_GROUP)) {
            refuse(
                    text.keyword(ACTIVATION_GROUP),
                    "it cannot have an activation-group beside a not, exists or accumulate",
                    "leave the attribute out; it never reaches another rule");
        }
        boolean timed = timer != null || rule.getAttributes().containsKey("duration");
        int when = text.keyword("when");
        boolean kept = compound
                ? mentions(text.code().substring(when, then)) > (timed ? 0 : mentionsAtTheEnd())
                : mentions(text.code().substring(when, firstStream(when, then))) > 0;
        if (kept) {
            refuse(
                    text.find(DroolsRule.CONTEXT, when, then).orElse(when),
                    "this condition cannot keep a reading of the clock",
                    "test CONTEXT with an if in the 'then' part");
        }
        return refusals;
    }

    /** What stands before the first pattern on a stream is evaluated only once. */
    private int firstStream(int when, int then) {
        return Descriptions.patterns(rule.getLhs()).stream()
                .filter(pattern -> pattern.getSource() instanceof EntryPointDescr)
                .mapToInt(pattern -> Math.max(when, text.offsetOf(pattern)))
                .findFirst()
                .orElse(then);
    }

    /** A function of the prefix. */
    private boolean isOwnName(MatchResult name) {
        return text.findCall(name.group(), 0).orElse(text.bodyStart()) < text.bodyStart();
    }

    /** What comes last is evaluated anew for every firing. */
    private long mentionsAtTheEnd() {
        List<BaseDescr> conditions = rule.getLhs().getDescrs();
        long found = 0;
        int last = conditions.size() - 1;
        for (; last >= 0 && conditions.get(last) instanceof EvalDescr eval; last--) {
            found += mentions(eval.getContent().toString());
        }
        if (last >= 0
                && conditions.get(last) instanceof PatternDescr pattern
                && pattern.getSource() instanceof AccumulateDescr) {
            found += pattern.getDescrs().stream()
                    .mapToLong(constraint -> mentions(constraint.getText()))
                    .sum();
        }
        return found;
    }

    private static long mentions(String code) {
        return CONTEXT.matcher(RuleText.codeOf(code)).results().count();
    }

    private void refuse(int offset, String reason, String remedy) {
        String message = "an indication rule is restored from its recent events alone, so " + reason;
        refusals.add(Diagnostic.error(text.positionAt(offset), "hidden-state", message)
                .suggest(remedy));
    }
}
