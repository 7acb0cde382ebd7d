package org.fovea.drools.internal.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.drools.base.time.TimeUtils;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.BehaviorDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Spelling;
import org.fovea.drools.internal.accumulate.AccumulateFunctions;
import org.jspecify.annotations.Nullable;

/** Finds the mistakes that Drools' builder would crash on, report without a place, or let pass. */
final class DescriptionChecks {
    /** Drools sets room aside for a whole length window in each session. */
    private static final int LONGEST_WINDOW = 1_000_000;

    private static final List<String> DIALECTS = List.of("java", "mvel");

    private static final List<String> UNSUPPORTED = List.of("calendars", "date-effective", "date-expires");

    private final RuleSource source;
    private final RuleText text;
    private final PackageDescr parsed;
    private final KnownTypes types;
    private final List<Diagnostic> faults = new ArrayList<>();

    DescriptionChecks(RuleSource source, RuleText text, PackageDescr parsed, KnownTypes types) {
        this.source = source;
        this.text = text;
        this.parsed = parsed;
        this.types = types;
    }

    List<Diagnostic> check(RuleDescr rule) {
        parsed.getAttributes().forEach(this::checkAttribute);
        rule.getAttributes().values().forEach(this::checkAttribute);
        for (FunctionDescr function : parsed.getFunctions()) {
            String type = Character.toUpperCase(function.getName().charAt(0))
                    + function.getName().substring(1);
            if (types.names().contains(type)) {
                fault(
                        named(function.getName(), function),
                        "name-clash",
                        "Drools makes a class " + type + " of this function, but that is the name of a type",
                        "rename the function");
            }
        }
        for (PatternDescr pattern : Descriptions.patterns(rule.getLhs())) {
            checkStream(pattern);
            pattern.getBehaviors().forEach(window -> checkWindow(window, pattern));
            if (pattern.getSource() instanceof AccumulateDescr accumulate) {
                accumulate.getFunctions().forEach(call -> checkCall(call, accumulate));
            }
        }
        checkGroupings(Descriptions.patterns(rule.getLhs()));
        return faults;
    }

    /** Drools fails with a ClassCastException when a result changes that stands before a groupby. */
    private void checkGroupings(List<PatternDescr> patterns) {
        patterns.stream()
                .filter(pattern ->
                        pattern.getSource() instanceof AccumulateDescr || pattern.getSource() instanceof CollectDescr)
                .skip(1)
                .filter(pattern -> pattern.getSource() instanceof GroupByDescr)
                .forEach(pattern -> fault(
                        text.offsetOf(pattern),
                        "late-groupby",
                        "a groupby cannot follow an accumulate, a collect or another groupby",
                        "put it first, or publish the other result on an interim stream"));
    }

    private void checkAttribute(AttributeDescr attribute) {
        if (attribute.getName().equals("dialect") && !DIALECTS.contains(attribute.getValue())) {
            fault(
                    text.offsetOf(attribute),
                    "unknown-dialect",
                    "unknown dialect '" + attribute.getValue() + "'",
                    "use \"java\" or \"mvel\"");
        } else if (UNSUPPORTED.contains(attribute.getName())) {
            fault(
                    text.offsetOf(attribute),
                    "rule-error",
                    attribute.getName() + " is not supported, as results must not depend on the machine's calendar",
                    "compare CONTEXT.getTime() or an event's time instead");
        }
    }

    private void checkStream(PatternDescr pattern) {
        boolean streamless = pattern.getSource() == null
                || (pattern.getSource() instanceof EntryPointDescr entry
                        && IntStream.range(0, source.slots())
                                .mapToObj(RuleSource::entryPoint)
                                .noneMatch(entry.getEntryId()::equals));
        if (streamless
                && types.resolve(pattern.getObjectType())
                        .filter(MeasurementEvent.class::equals)
                        .isPresent()) {
            fault(
                    text.offsetOf(pattern),
                    "no-stream",
                    "this pattern names no stream, so it can never match",
                    "end it with: from entry-point \"$${{node?Measurement}}\"");
        }
    }

    private void checkWindow(BehaviorDescr window, PatternDescr pattern) {
        int offset = named(window.getSubType(), pattern);
        String size = String.join(",", Objects.requireNonNullElse(window.getParameters(), List.<String>of()))
                .strip();
        switch (window.getSubType()) {
            case "length" -> {
                if (!size.matches("0*[1-9]\\d{0,6}") || Integer.parseInt(size) > LONGEST_WINDOW) {
                    fault(
                            offset,
                            "bad-window",
                            "a length window holds a whole number of events from 1 to " + LONGEST_WINDOW,
                            null);
                }
            }
            case "time" -> {
                if (!isDuration(size)) {
                    fault(
                            offset,
                            "bad-window",
                            "a time window needs a duration of at least 1ms",
                            "write it in whole units, such as 90s, 1m30s or 1s500ms");
                }
            }
            default ->
                fault(
                        offset,
                        "bad-window",
                        "unknown kind of window '" + window.getSubType() + "'",
                        "use window:time or window:length");
        }
    }

    private static boolean isDuration(String written) {
        try {
            long millis = TimeUtils.parseTimeString(written);
            return millis > 0 && millis <= Times.LIMIT;
        } catch (RuntimeException e) {
            return false;
        }
    }

    private void checkCall(AccumulateDescr.AccumulateFunctionCallDescr call, AccumulateDescr accumulate) {
        String name = call.getFunction();
        Set<String> known = new TreeSet<>(AccumulateFunctions.BUILT_IN);
        known.addAll(source.functions().windowFunctions().keySet());
        boolean needsArgument = known.contains(name) && !name.equals("count");
        parsed.getAccumulateImports().forEach(imported -> known.add(imported.getFunctionName()));
        int offset = named(name, accumulate);
        if (!known.contains(name) && !name.matches("(sum|min|max)(I|L|BI|BD)|averageBD")) {
            String nearest = name.equals("avg") || name.equals("mean")
                    ? "did you mean average?"
                    : Spelling.didYouMean(name, known);
            fault(
                    offset,
                    "unknown-function",
                    "unknown accumulate function '" + name + "'",
                    nearest == null ? "there are " + String.join(", ", known) : nearest);
        } else if (needsArgument && call.getParams().length != 1) {
            fault(
                    offset,
                    "rule-error",
                    name + " takes one argument",
                    "bind a value in the pattern, as in '$v : value', and write " + name + "($v)");
        }
    }

    private int named(String name, BaseDescr within) {
        int from = text.offsetOf(within);
        return text.findCall(name, from).orElse(from);
    }

    private void fault(int offset, String code, String message, @Nullable String remedy) {
        faults.add(Diagnostic.error(text.positionAt(offset), code, message).suggest(remedy));
    }
}
