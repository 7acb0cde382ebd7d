package org.fovea.kernel.internal.plan;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.kernel.internal.run.SlidingWindow;
import org.jspecify.annotations.Nullable;

/**
 * A rule that the kernel can run. Its tests are Java expressions over the names that {@link Locals} gives.
 *
 * @param imports what the prefix imports, spelt as in Java
 * @param variables what the conditions bind, in order
 * @param endless whether it runs in phase 1
 */
public record Plan(
        List<String> imports,
        List<Condition> conditions,
        List<Variable> variables,
        UserCode consequence,
        Places places,
        boolean endless) {
    /** The test that everything passes. */
    static final String ALWAYS = "true";

    public List<Reader> readers() {
        return conditions.stream()
                .filter(Reader.class::isInstance)
                .map(Reader.class::cast)
                .toList();
    }

    Stream<UserCode> userCode() {
        return Stream.concat(
                conditions.stream().filter(Eval.class::isInstance).map(eval -> ((Eval) eval).code()),
                Stream.of(consequence));
    }

    /** Whether the rule looks at one event at a time. */
    public boolean singleEvent() {
        return readers().size() == 1 && readers().get(0) instanceof Events;
    }

    /** The one pattern that can match several events, if there is one. */
    public Optional<Reader> openPattern() {
        return readers().stream()
                .filter(reader -> reader instanceof Events events && !events.single())
                .findFirst();
    }

    /** Whether all its events stay in a window until others or their age push them out. */
    public boolean slides() {
        return !singleEvent()
                && readers().stream().allMatch(reader -> reader.source().bounded());
    }

    /** Whether an evaluation can take longer the more events a window holds. */
    public boolean readsWholeWindows() {
        return openPattern().isPresent()
                || readers().stream()
                        .anyMatch(reader -> reader instanceof Accumulate accumulate
                                && accumulate.calls().stream()
                                        .anyMatch(call -> call.aggregate() == Aggregate.CONTRIBUTED));
    }

    /** Whether it looks at one event at a time and has a filter, so that it has nothing to do for most events. */
    public boolean selective() {
        return singleEvent() && !readers().get(0).source().filter().equals(ALWAYS);
    }

    /** One part of the conjunction between {@code when} and {@code then}. */
    public sealed interface Condition {}

    /** A condition that reads a stream. */
    public sealed interface Reader extends Condition {
        /** Its place among the conditions. */
        int number();

        Source source();

        /** What its events or results must satisfy once they are past the window. */
        String test();
    }

    /** A pattern outside an accumulate. */
    public record Events(int number, Source source, String test) implements Reader {
        /** Whether it matches the latest event only. */
        public boolean single() {
            return source.length() == 1;
        }
    }

    public record Accumulate(int number, Source source, List<Call> calls, String test) implements Reader {}

    public record Eval(UserCode code) implements Condition {}

    /**
     * Where events come from.
     *
     * @param filter what an event must satisfy to enter the window
     */
    public record Source(int slot, String filter, int length, long duration) {
        public boolean bounded() {
            return length != SlidingWindow.UNBOUNDED || duration != SlidingWindow.UNBOUNDED;
        }
    }

    /**
     * A function of an accumulate.
     *
     * @param argument the number that it takes from each event; null if it only counts
     * @param result the local that holds its result
     */
    public record Call(
            Aggregate aggregate, String function, @Nullable String argument, String result) {}

    /** Java that the user wrote, with the bound variables and arguments that it names. */
    public record UserCode(String text, List<Variable> uses) {
        long events() {
            return uses.stream()
                    .filter(variable -> variable.type() == MeasurementEvent.class)
                    .count();
        }
    }

    /**
     * A bound variable or an argument.
     *
     * @param type the type that Drools gives it in the user's Java
     */
    public record Variable(String name, Class<?> type, Term term) {}
}
