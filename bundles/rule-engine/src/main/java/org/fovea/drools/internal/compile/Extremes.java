package org.fovea.drools.internal.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AccumulateDescr.AccumulateFunctionCallDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.fovea.api.model.MeasurementEvent;

/**
 * Drools picks a variant of min and max by its argument's type, and crashes if it cannot tell: its analysis knows only
 * bound variables and types. An argument that names anything else, such as a placeholder, is taken for a number, and
 * so is an event.
 */
final class Extremes {
    private static final Pattern NAME = Pattern.compile("(?<![\\w$.])[a-zA-Z_$][\\w$]*");
    private static final List<String> KEYWORDS = List.of("int", "long", "new", "null", "true", "false");

    private Extremes() {}

    static void settleTypes(RuleDescr rule, RuleText text, KnownTypes types) {
        Set<String> analysable = new HashSet<>(KEYWORDS);
        analysable.addAll(text.variables());
        analysable.addAll(types.names());
        List<PatternDescr> patterns = Descriptions.patterns(rule.getLhs());
        List<String> events = patterns.stream()
                .filter(pattern -> pattern.getObjectType().endsWith(MeasurementEvent.class.getSimpleName()))
                .map(PatternDescr::getIdentifier)
                .toList();
        Predicate<String> numeric =
                argument -> events.contains(argument.strip()) || !analysable.containsAll(namesIn(argument));
        for (PatternDescr pattern : patterns) {
            if (pattern.getSource() instanceof AccumulateDescr accumulate && accumulate.isExternalFunction()) {
                accumulate.getFunctions().replaceAll(call -> settle(call, numeric));
            }
        }
    }

    private static List<String> namesIn(String expression) {
        return NAME.matcher(RuleText.codeOf(expression))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static AccumulateFunctionCallDescr settle(AccumulateFunctionCallDescr call, Predicate<String> numeric) {
        if (!call.getFunction().matches("min|max") || !numeric.test(call.getParams()[0])) {
            return call;
        }
        return new AccumulateFunctionCallDescr(
                call.getFunction() + "N", call.getBind(), call.isUnification(), call.getParams());
    }
}
