package org.fovea.drools.internal.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AccumulateDescr.AccumulateFunctionCallDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.drools.internal.accumulate.AccumulateFunctions;

/**
 * Drools picks a variant of sum, min and max by its argument's type. It takes {@code 2 * $v} for an int, and crashes
 * on a name that is neither a bound variable nor a type, such as a placeholder. Such arguments, and events, are read
 * as doubles instead.
 */
final class ArgumentTypes {
    private static final Pattern NAME = Pattern.compile("(?<![\\w$.])[a-zA-Z_$][\\w$]*");
    private static final Pattern OPERATOR = Pattern.compile("[-+*/%?]");
    private static final Pattern WHOLE_CHOICE = Pattern.compile("[^?]*\\?\\s*-?\\d+\\s*:\\s*-?\\d+\\s*");
    private static final List<String> KEYWORDS = List.of("int", "long", "new", "null", "true", "false");
    private static final List<String> HOLDING_DOUBLES = List.of("Object", "Number", "Double", "Comparable");

    private final List<PatternDescr> patterns;
    private final Set<String> analysable = new HashSet<>(KEYWORDS);

    ArgumentTypes(RuleDescr rule, RuleText text, KnownTypes types) {
        patterns = Descriptions.patterns(rule.getLhs());
        analysable.addAll(text.variables());
        analysable.addAll(types.names());
    }

    void settle() {
        for (PatternDescr result : patterns) {
            if (result.getSource() instanceof AccumulateDescr accumulate && accumulate.isExternalFunction()) {
                accumulate
                        .getFunctions()
                        .replaceAll(call -> call.getParams().length == 1 ? settle(call, result) : call);
            }
        }
    }

    private AccumulateFunctionCallDescr settle(AccumulateFunctionCallDescr call, PatternDescr result) {
        String argument = call.getParams()[0];
        String function = call.getFunction();
        if (function.matches("sum|min|max")
                && isDouble(RuleText.codeOf(argument).strip(), result)) {
            function += AccumulateFunctions.OF_DOUBLES;
        }
        // Drools' Java analysis overlooks a name that stands alone.
        String[] arguments = {NAME.matcher(argument.strip()).matches() ? "(" + argument + ")" : argument};
        return new AccumulateFunctionCallDescr(function, call.getBind(), call.isUnification(), arguments);
    }

    private boolean isDouble(String argument, PatternDescr result) {
        boolean computed = OPERATOR.matcher(argument).find()
                && !WHOLE_CHOICE.matcher(argument).matches();
        return (computed && HOLDING_DOUBLES.contains(KnownTypes.simpleName(result.getObjectType())))
                || isEvent(argument)
                || !NAME.matcher(argument).results().map(MatchResult::group).allMatch(analysable::contains);
    }

    private boolean isEvent(String variable) {
        return patterns.stream()
                .anyMatch(pattern -> variable.equals(pattern.getIdentifier())
                        && KnownTypes.simpleName(pattern.getObjectType())
                                .equals(MeasurementEvent.class.getSimpleName()));
    }
}
