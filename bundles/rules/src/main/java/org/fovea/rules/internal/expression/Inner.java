package org.fovea.rules.internal.expression;

import java.util.List;
import java.util.function.Function;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.jspecify.annotations.Nullable;

/** An environment that adds the entity or the event under test to another. */
public final class Inner implements Environment {
    private final Environment outer;
    private final @Nullable TypedEvent element;
    private final Function<String, @Nullable Object> properties;

    private Inner(Environment outer, @Nullable TypedEvent element, Function<String, @Nullable Object> properties) {
        this.outer = outer;
        this.element = element;
        this.properties = properties;
    }

    public static Environment withProperties(Environment outer, Function<String, @Nullable Object> properties) {
        return new Inner(outer, null, properties);
    }

    static Environment withElement(Environment outer, TypedEvent element) {
        return new Inner(outer, element, outer::property);
    }

    @Override
    public long time() {
        return outer.time();
    }

    @Override
    public @Nullable TypedEvent trigger() {
        return outer.trigger();
    }

    @Override
    public @Nullable Object variable(String name) {
        return outer.variable(name);
    }

    @Override
    public List<TypedEvent> situation(EventType type) {
        return outer.situation(type);
    }

    @Override
    public @Nullable TypedEvent newest(EventType type) {
        return outer.newest(type);
    }

    @Override
    public @Nullable Object property(String name) {
        return properties.apply(name);
    }

    @Override
    public @Nullable TypedEvent element(int filter) {
        return filter == 0 ? element : outer.element(filter - 1);
    }
}
