package org.fovea.drools.internal.compile;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.LogicTransformer;
import org.drools.base.rule.Pattern;
import org.drools.base.time.Interval;
import org.drools.base.time.impl.Timer;
import org.drools.core.reteoo.builder.BuildUtils;
import org.drools.core.time.TemporalDependencyMatrix;
import org.drools.core.time.impl.CronTimer;
import org.drools.core.time.impl.DurationTimer;
import org.drools.core.time.impl.IntervalTimer;
import org.drools.drl.ast.descr.RuleDescr;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.drools.internal.session.Retention;
import org.jspecify.annotations.Nullable;

/** Works out how far back an endless rule looks, apart from its windows, or refuses it if there is no limit. */
final class Horizon {
    private static final String CODE = "no-finite-horizon";

    private final RuleImpl rule;
    private final RuleText text;
    private final ToIntFunction<Pattern> offsets;
    private long distance;
    private long timeWindow;
    private boolean joined;
    private final Map<Integer, Diagnostic> refusals = new TreeMap<>();

    private Horizon(RuleImpl rule, RuleText text, ToIntFunction<Pattern> offsets) {
        this.rule = rule;
        this.text = text;
        this.offsets = offsets;
    }

    static Retention of(RuleImpl rule, RuleDescr described, RuleText text, ToIntFunction<Pattern> offsets) {
        Horizon horizon = new Horizon(rule, text, offsets);
        long limit = horizon.measure();
        boolean timerCounts = horizon.delay().isEmpty()
                && !(rule.getTimer() instanceof CronTimer && !text.code().contains("repeat-limit"));
        List<Diagnostic> refusals =
                new HiddenState(text, described).check(Conditions.isCompound(rule.getLhs()), timerCounts);
        if (!refusals.isEmpty()) {
            throw new InputException(refusals);
        }
        return new Retention(limit, horizon.joined, timerCounts || HiddenState.readsClock(text));
    }

    /** The age in milliseconds from which an event matters only if a window holds it. */
    private long measure() {
        for (GroupElement branch : rule.getTransformedLhs(LogicTransformer.getInstance(), Map.of())) {
            measure(branch);
        }
        if (!refusals.isEmpty()) {
            throw new InputException(List.copyOf(refusals.values()));
        }
        // An event may block or be counted for a later one, which may in turn wait as long again for a third.
        long limit = joined ? 2 * distance + timeWindow + 1 : 0;
        return limit + delay().orElse(0);
    }

    private void measure(GroupElement branch) {
        List<Pattern> patterns = Conditions.patterns(branch).stream()
                .filter(Conditions::readsMemory)
                .toList();
        TemporalDependencyMatrix distances = new BuildUtils().calculateTemporalDistance(branch);
        for (Pattern pattern : patterns) {
            pattern.getBehaviors().forEach(window -> timeWindow = Math.max(timeWindow, window.getExpirationOffset()));
            if (Conditions.entryPointOf(pattern).isEmpty()
                    || !pattern.getBehaviors().isEmpty()) {
                continue;
            }
            boolean plain = isPlain(pattern, branch);
            List<Pattern> others =
                    patterns.stream().filter(other -> !other.equals(pattern)).toList();
            joined |= !others.isEmpty();
            if (others.isEmpty()
                    ? !plain
                    : !others.stream().allMatch(other -> bounds(distances, pattern, other, plain))) {
                refuse(
                        pattern,
                        "this pattern would have to remember every event",
                        "add a window, such as 'over window:time(60s)' or 'over window:length(1)',"
                                + " or a bound such as 'this after[0s,60s] $other'");
            } else if (delay().isEmpty()) {
                refuse(
                        pattern,
                        "the rule's timer would keep every event of this pattern",
                        "add a window, such as 'over window:length(1)'");
            }
        }
    }

    /** Whether a pattern stands outside every not, exists, accumulate and collect. */
    private static boolean isPlain(Pattern pattern, GroupElement group) {
        return group.isAnd()
                && group.getChildren().stream()
                        .anyMatch(child -> child.equals(pattern)
                                || (child instanceof GroupElement inner && isPlain(pattern, inner)));
    }

    /** A plain pattern needs a limit on how much later the other event comes; any other, on how much earlier too. */
    private boolean bounds(
            @Nullable TemporalDependencyMatrix distances, Pattern pattern, Pattern other, boolean plain) {
        if (distances == null || !distances.getEvents().containsAll(List.of(pattern, other))) {
            return false;
        }
        List<Pattern> events = distances.getEvents();
        Interval interval = distances.getMatrix()[events.indexOf(pattern)][events.indexOf(other)];
        boolean earlierBounded = interval.getLowerBound() > -Times.LIMIT;
        if (interval.getUpperBound() > Times.LIMIT || !(plain || earlierBounded)) {
            return false;
        }
        distance =
                Math.max(distance, Math.max(interval.getUpperBound(), earlierBounded ? -interval.getLowerBound() : 0));
        return true;
    }

    /** How long the rule's timer holds a match back; empty if it repeats or cannot be known. */
    private OptionalLong delay() {
        Timer timer = rule.getTimer();
        if (timer == null) {
            return OptionalLong.of(0);
        }
        if (timer instanceof DurationTimer duration) {
            return OptionalLong.of(duration.getDuration());
        }
        return timer instanceof IntervalTimer interval && interval.getPeriod() == 0
                ? OptionalLong.of(interval.getDelay())
                : OptionalLong.empty();
    }

    private void refuse(Pattern pattern, String reason, String remedy) {
        int offset = offsets.applyAsInt(pattern);
        String message = "an indication rule runs without end, so " + reason;
        refusals.put(
                offset, Diagnostic.error(text.positionAt(offset), CODE, message).suggest(remedy));
    }
}
