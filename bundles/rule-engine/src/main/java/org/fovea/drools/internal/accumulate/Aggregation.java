package org.fovea.drools.internal.accumulate;

import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AccumulateFunction;

/** Presents a kind of {@link Aggregate} to Drools. It has no state, so all sessions share it. */
@SuppressWarnings({"serial", "ExternalizableWithoutConstructor"}) // Rule bases are never serialised.
final class Aggregation implements AccumulateFunction<Aggregate> {
    private final Class<?> resultType;
    private final Supplier<Aggregate> empty;

    Aggregation(Class<?> resultType, Supplier<Aggregate> empty) {
        this.resultType = resultType;
        this.empty = empty;
    }

    @Override
    public Aggregate createContext() {
        return empty.get();
    }

    @Override
    public Aggregate initContext(Aggregate used) {
        return empty.get();
    }

    @Override
    public Object accumulateValue(Aggregate aggregate, @Nullable Object value) {
        return aggregate.add(value);
    }

    @Override
    public void reverse(Aggregate aggregate, Object token) {
        aggregate.remove(token);
    }

    @Override
    public @Nullable Object getResult(Aggregate aggregate) {
        return aggregate.result();
    }

    @Override
    public boolean supportsReverse() {
        return true;
    }

    @Override
    public Class<?> getResultType() {
        return resultType;
    }

    @Override
    public void init(Aggregate aggregate) {
        throw new UnsupportedOperationException("Drools calls initContext");
    }

    @Override
    public void accumulate(Aggregate aggregate, Object value) {
        aggregate.add(value);
    }

    @Override
    public void writeExternal(ObjectOutput out) throws NotSerializableException {
        throw new NotSerializableException(getClass().getName());
    }

    @Override
    public void readExternal(ObjectInput in) throws NotSerializableException {
        throw new NotSerializableException(getClass().getName());
    }
}
