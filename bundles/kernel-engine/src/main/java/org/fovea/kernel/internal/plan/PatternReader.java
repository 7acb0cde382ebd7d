package org.fovea.kernel.internal.plan;

import static org.fovea.kernel.internal.run.SlidingWindow.UNBOUNDED;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.BehaviorDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.Times;
import org.fovea.kernel.internal.plan.Plan.Events;
import org.fovea.kernel.internal.plan.Plan.Source;

/** Reads the parts of a pattern: its stream, its window and its constraints. */
final class PatternReader {
    private static final int MAX_LENGTH = 1_000_000;
    private static final Pattern DURATION = Pattern.compile(
            "(?:(\\d{1,9})d)?\\s*(?:(\\d{1,9})h)?\\s*(?:(\\d{1,9})m)?\\s*(?:(\\d{1,9})s)?\\s*(?:(\\d{1,9})(?:ms)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final long[] UNITS = {86_400_000, 3_600_000, 60_000, 1000, 1};

    private final PatternDescr pattern;
    private final Scope scope;

    PatternReader(PatternDescr pattern, Scope scope) throws UnsupportedRuleException {
        if (pattern.isQuery()
                || pattern.isUnification()
                || !pattern.getAnnotations().isEmpty()) {
            throw new UnsupportedRuleException("a pattern is a query, or has := or an annotation");
        }
        this.pattern = pattern;
        this.scope = scope;
    }

    /** Reads a pattern of events. As in Drools, what depends on earlier conditions is tested behind the window. */
    Events events(int number, int slots) throws UnsupportedRuleException {
        if (!isOfType(MeasurementEvent.class)) {
            throw new UnsupportedRuleException("it matches " + pattern.getObjectType() + ", not MeasurementEvent");
        }
        int slot = slot(slots);
        Map<Boolean, List<Term>> joined = constraints(MeasurementEvent.class, Term.event(number, slot)).stream()
                .collect(Collectors.partitioningBy(test -> test.origin() < number));
        String filter = allOf(joined.getOrDefault(false, List.of()));
        return new Events(number, source(slot, filter), allOf(joined.getOrDefault(true, List.of())));
    }

    boolean isOfType(Class<?> type) {
        return pattern.getObjectType().equals(type.getSimpleName())
                || pattern.getObjectType().equals(type.getName());
    }

    /** Binds the pattern's variables and returns its tests. */
    List<Term> constraints(Class<?> type, Term self) throws UnsupportedRuleException {
        if (pattern.getIdentifier() != null) {
            scope.bind(pattern.getIdentifier(), type, self);
        }
        List<Term> tests = new ArrayList<>();
        for (BaseDescr part : pattern.getDescrs()) {
            if (!(part instanceof ExprConstraintDescr constraint)
                    || constraint.getType() != ExprConstraintDescr.Type.NAMED) {
                throw new UnsupportedRuleException("a pattern has a positional constraint");
            }
            tests.addAll(new ExpressionReader(constraint.getExpression(), scope, self).constraint());
        }
        return tests;
    }

    static String allOf(List<Term> tests) {
        return tests.isEmpty() ? Plan.ALWAYS : tests.stream().map(Term::java).collect(Collectors.joining(" && "));
    }

    private int slot(int slots) throws UnsupportedRuleException {
        if (pattern.getSource() instanceof EntryPointDescr entry) {
            for (int slot = 0; slot < slots; slot++) {
                if (RuleSource.entryPoint(slot).equals(entry.getEntryId())) {
                    return slot;
                }
            }
        }
        throw new UnsupportedRuleException("a pattern does not read from a stream's entry-point");
    }

    private Source source(int slot, String filter) throws UnsupportedRuleException {
        List<BehaviorDescr> windows = pattern.getBehaviors();
        if (windows.isEmpty()) {
            return new Source(slot, filter, UNBOUNDED, UNBOUNDED);
        }
        if (windows.size() > 1) {
            throw new UnsupportedRuleException("a pattern has more than one window");
        }
        BehaviorDescr window = windows.get(0);
        String size = String.join(", ", window.getParameters());
        String kind = window.getType() + ":" + window.getSubType();
        int length = size.matches("\\d{1,9}") ? Integer.parseInt(size) : 0;
        if (kind.equals("window:length") && length > 0 && length <= MAX_LENGTH) {
            return new Source(slot, filter, length, UNBOUNDED);
        }
        if (kind.equals("window:time") && milliseconds(size) > 0 && milliseconds(size) <= Times.LIMIT) {
            return new Source(slot, filter, UNBOUNDED, milliseconds(size));
        }
        throw new UnsupportedRuleException("it uses " + kind + "(" + size + ")");
    }

    /** Zero for anything but a duration. */
    private static long milliseconds(String duration) {
        Matcher parts = DURATION.matcher(duration.strip());
        long total = 0;
        for (int unit = 0; unit < UNITS.length && parts.matches(); unit++) {
            String digits = parts.group(unit + 1);
            total += digits == null ? 0 : Long.parseLong(digits) * UNITS[unit];
        }
        return total;
    }
}
