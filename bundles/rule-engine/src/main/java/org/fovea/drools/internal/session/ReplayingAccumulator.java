package org.fovea.drools.internal.session;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.Accumulator;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Runs a {@code collect}, or an accumulate that a template brings, afresh over the window for each result. So it too
 * sees events oldest first, and keeps nothing of those that have left.
 */
record ReplayingAccumulator(Accumulator accumulator) implements Accumulator {
    private record Input(
            Origin origin, long serial, BaseTuple tuple, FactHandle handle, List<Declaration> declarations) {}

    private static final class Inputs {
        private final NavigableSet<Input> ordered = new TreeSet<>(
                Comparator.comparingLong((Input input) -> input.origin().timestamp())
                        .thenComparingLong(input -> input.origin().arrival())
                        .thenComparingLong(Input::serial));
        private long added;
    }

    @Override
    public Object accumulate(
            Object memory,
            Object context,
            BaseTuple tuple,
            FactHandle handle,
            Declaration[] declarations,
            Declaration[] inner,
            ValueResolver values) {
        Inputs inputs = (Inputs) context;
        Input input = new Input(Origin.of(handle), inputs.added++, tuple, handle, Arrays.asList(inner));
        inputs.ordered.add(input);
        return input;
    }

    @Override
    public boolean tryReverse(
            Object memory,
            Object context,
            BaseTuple tuple,
            FactHandle handle,
            Object input,
            Declaration[] declarations,
            Declaration[] inner,
            ValueResolver values) {
        ((Inputs) context).ordered.remove((Input) input);
        return true;
    }

    @Override
    public @Nullable Object getResult(
            Object unused, Object context, BaseTuple tuple, Declaration[] declarations, ValueResolver values) {
        Object memory = accumulator.createWorkingMemoryContext();
        Object state = accumulator.init(memory, accumulator.createContext(), tuple, declarations, values);
        for (Input input : ((Inputs) context).ordered) {
            Declaration[] inner = input.declarations().toArray(Declaration[]::new);
            accumulator.accumulate(memory, state, input.tuple(), input.handle(), declarations, inner, values);
        }
        return accumulator.getResult(memory, state, tuple, declarations, values);
    }

    @Override
    public @Nullable Object createWorkingMemoryContext() {
        return null;
    }

    @Override
    public Object createContext() {
        return new Inputs();
    }

    @Override
    public Object init(
            Object memory, Object context, BaseTuple tuple, Declaration[] declarations, ValueResolver values) {
        return new Inputs();
    }

    @Override
    public boolean supportsReverse() {
        return true;
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return accumulator.getRequiredDeclarations();
    }
}
