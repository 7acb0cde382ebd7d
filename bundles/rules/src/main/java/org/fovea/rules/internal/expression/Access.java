package org.fovea.rules.internal.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.Interruption;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** Members, elements and filters. Each gives null for null, and so does a position beyond a list. */
final class Access {
    private Access() {}

    /** A position from 0, counted from the oldest or the newest. */
    record Index(Term position, boolean fromNewest) {
        long in(List<?> list, Environment environment) {
            if (!(position.as(Basic.INTEGER).evaluate(environment) instanceof Long offset)) {
                throw new Failure("a position has no value");
            }
            return fromNewest ? list.size() - 1 - offset : offset;
        }
    }

    static @Nullable EventType eventsOf(ValueType type) {
        return type instanceof ValueType.ListOf list && list.element() instanceof EventType event ? event : null;
    }

    static Term member(Term whole, String name) {
        return Term.of(memberType(whole.type(), name), environment -> member(whole.evaluate(environment), name));
    }

    private static ValueType memberType(ValueType whole, String name) {
        if (whole instanceof EventType event) {
            EventType.Attribute attribute = event.attributes().get(name);
            if (attribute == null) {
                throw Mistake.unknown(
                        "attribute of " + event + " called",
                        name,
                        event.attributes().keySet());
            }
            return attribute.type();
        }
        if (whole instanceof ValueType.ListOf list && !list.element().isPrimitive()) {
            return new ValueType.ListOf(memberType(list.element(), name));
        }
        if (whole instanceof ValueType.MapOf map && map.key().accepts(Basic.STRING)) {
            return map.value();
        }
        if (whole == Basic.ANY) {
            return whole;
        }
        throw new Mistake(
                "wrong-type",
                "a " + whole + " has no member " + name,
                name.matches("size|length") ? "use count(list) or length(text)" : null);
    }

    private static @Nullable Object member(@Nullable Object whole, String name) {
        if (whole instanceof TypedEvent event) {
            return event.get(name);
        }
        if (whole instanceof List<?> list) {
            return list.stream().map(element -> member(element, name)).toList();
        }
        if (whole == null || whole instanceof Map) {
            return whole == null ? null : ((Map<?, ?>) whole).get(name);
        }
        throw new Failure(Values.shown(whole) + " has no member " + name);
    }

    static Term filter(Term events, Term test) {
        Operators.requireTruth(test);
        Evaluator filtering = environment -> {
            if (!(events.evaluate(environment) instanceof List<?> all)) {
                return null;
            }
            Interruption.check();
            return all.stream()
                    .filter(member ->
                            member instanceof TypedEvent event && test.holds(Inner.withElement(environment, event)))
                    .toList();
        };
        return Term.of(
                events.type(),
                filtering,
                events.nature() == Term.Nature.SEQUENCE ? events.nature() : Term.Nature.OTHER);
    }

    static Term element(Term whole, List<Index> indexes) {
        Index first = indexes.get(0);
        boolean single = indexes.size() == 1;
        boolean byKey = whole.type() == Basic.ANY && first.position().type() == Basic.STRING;
        if (single && !first.fromNewest() && (byKey || whole.type() instanceof ValueType.MapOf)) {
            return entry(whole, first.position());
        }
        if (!new ValueType.ListOf(Basic.ANY).accepts(whole.type())) {
            throw Mistake.ofType("a " + whole.type() + " has no elements");
        }
        if (!indexes.stream()
                .allMatch(index -> Basic.INTEGER.accepts(index.position().type()))) {
            throw Mistake.ofType("a position is an integer");
        }
        if (single && whole.nature() != Term.Nature.SEQUENCE) {
            ValueType type = whole.type() instanceof ValueType.ListOf list ? list.element() : Basic.ANY;
            return Term.of(type, environment -> {
                List<?> one = range(whole.evaluate(environment), first, first, environment);
                return one == null || one.isEmpty() ? null : one.get(0);
            });
        }
        Index last = indexes.get(indexes.size() - 1);
        return Term.of(
                whole.type(),
                environment -> range(whole.evaluate(environment), first, last, environment),
                whole.nature() == Term.Nature.SEQUENCE ? whole.nature() : Term.Nature.OTHER);
    }

    private static Term entry(Term whole, Term key) {
        ValueType.MapOf type =
                whole.type() instanceof ValueType.MapOf map ? map : new ValueType.MapOf(Basic.STRING, Basic.ANY);
        if (!type.key().accepts(key.type())) {
            throw Mistake.ofType("the keys of this map are of the type " + type.key());
        }
        Term wanted = key.as(type.key());
        return Term.of(
                type.value(),
                environment -> whole.evaluate(environment) instanceof Map<?, ?> map
                        ? map.get(wanted.evaluate(environment))
                        : null);
    }

    /** Two positions that are counted from the newest may come in either order. */
    private static @Nullable List<?> range(@Nullable Object whole, Index first, Index last, Environment environment) {
        if (!(whole instanceof List<?> list)) {
            return null;
        }
        long one = first.in(list, environment);
        long other = last.in(list, environment);
        boolean turned = first.fromNewest() && last.fromNewest() && one > other;
        long from = Math.max(turned ? other : one, 0);
        long to = Math.min(turned ? one : other, list.size() - 1);
        return from > to ? List.of() : new ArrayList<>(list.subList((int) from, (int) to + 1));
    }
}
