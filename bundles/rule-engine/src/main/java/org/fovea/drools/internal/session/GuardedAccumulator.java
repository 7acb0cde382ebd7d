package org.fovea.drools.internal.session;

import java.util.function.Supplier;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.Accumulator;
import org.fovea.drools.internal.accumulate.Readings;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** Tells our functions when each value happened. A value that throws is left out; a result that throws is no match. */
record GuardedAccumulator(Accumulator accumulator) implements Accumulator {
    private static final Object LEFT_OUT = new Object();

    @Override
    public @Nullable Object accumulate(
            Object memory,
            Object context,
            BaseTuple tuple,
            FactHandle handle,
            Declaration[] declarations,
            Declaration[] inner,
            ValueResolver values) {
        if (context instanceof Readings readings) {
            Origin origin = Origin.of(handle);
            readings.expect(origin.timestamp(), origin.arrival());
        }
        return guarded(
                () -> accumulator.accumulate(memory, context, tuple, handle, declarations, inner, values), LEFT_OUT);
    }

    @Override
    public boolean tryReverse(
            Object memory,
            Object context,
            BaseTuple tuple,
            FactHandle handle,
            Object value,
            Declaration[] declarations,
            Declaration[] inner,
            ValueResolver values) {
        return LEFT_OUT.equals(value)
                || accumulator.tryReverse(memory, context, tuple, handle, value, declarations, inner, values);
    }

    @Override
    public @Nullable Object getResult(
            Object memory, Object context, BaseTuple tuple, Declaration[] declarations, ValueResolver values) {
        // Drools would use a withdrawn result's tuple again, with the deleted matches that still hang on it.
        if (tuple.getContextObject() instanceof AccumulateContextEntry entry && !entry.isPropagated()) {
            entry.setResultFactHandle(null);
        }
        return guarded(() -> accumulator.getResult(memory, context, tuple, declarations, values), null);
    }

    private static @Nullable Object guarded(Supplier<@Nullable Object> code, @Nullable Object otherwise) {
        try {
            return code.get();
        } catch (RuntimeException | StackOverflowError e) {
            Evaluation.current().conditionFailed(e);
            return otherwise;
        }
    }

    @Override
    public Object createWorkingMemoryContext() {
        return accumulator.createWorkingMemoryContext();
    }

    @Override
    public Object createContext() {
        return accumulator.createContext();
    }

    @Override
    public Object init(
            Object memory, Object context, BaseTuple tuple, Declaration[] declarations, ValueResolver values) {
        return accumulator.init(memory, context, tuple, declarations, values);
    }

    @Override
    public boolean supportsReverse() {
        return accumulator.supportsReverse();
    }

    @Override
    public Declaration[] getRequiredDeclarations() {
        return accumulator.getRequiredDeclarations();
    }
}
