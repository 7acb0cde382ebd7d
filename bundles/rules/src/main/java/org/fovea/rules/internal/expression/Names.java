package org.fovea.rules.internal.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.fovea.api.source.Spelling;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.ValueType;
import org.jspecify.annotations.Nullable;

/** Resolves a word: to the filtered event, then the entity under test, the trigger, a variable, and an event type. */
final class Names {
    private static final String TRIGGER = "event";

    private final Scope scope;

    /** Of the filters around the present place, innermost first. */
    private final Deque<EventType> elements = new ArrayDeque<>();

    Names(Scope scope) {
        this.scope = scope;
    }

    Term within(EventType element, Supplier<Term> test) {
        elements.push(element);
        try {
            return test.get();
        } finally {
            elements.pop();
        }
    }

    boolean isValue(String name) {
        return values().contains(name);
    }

    Term resolve(String name) {
        if (name.startsWith("$$")) {
            Vocabulary.Resource resource = scope.vocabulary().resources().get(name.substring(2));
            if (resource == null) {
                throw Mistake.unknown(
                        "resource",
                        name,
                        marked("$$", scope.vocabulary().resources().keySet()));
            }
            if (scope.usage() != null) {
                scope.usage().resources().add(resource.value());
            }
            return Term.constant(resource.type(), resource.value());
        }
        Term variable = variable(name.startsWith("$") ? name.substring(1) : name);
        Term field = field(name);
        if (field != null && variable != null) {
            throw new Mistake(
                    "ambiguous-name",
                    name + " is both an attribute and an input or variable",
                    "write $" + name + " for the latter, and event." + name + " for the trigger's attribute");
        }
        if (field != null || variable != null) {
            return Objects.requireNonNull(field != null ? field : variable);
        }
        if (name.equals(TRIGGER) && scope.trigger() != null) {
            return Term.of(scope.trigger(), Environment::trigger);
        }
        if (scope.usage() != null && scope.vocabulary().events().containsKey(name)) {
            return sequence(name);
        }
        throw unknown(name);
    }

    private @Nullable Term variable(String name) {
        ValueType input = scope.inputs().get(name);
        if (input != null) {
            return Term.of(input, environment -> environment.variable(name), Term.Nature.INPUT);
        }
        ValueType variable = scope.variables().get(name);
        return variable == null ? null : Term.of(variable, environment -> environment.variable(name));
    }

    private @Nullable Term field(String name) {
        int filter = 0;
        for (EventType element : elements) {
            int up = filter++;
            if (element.attributes().containsKey(name)) {
                return Access.member(Term.of(element, environment -> environment.element(up)), name);
            }
        }
        ValueType property = scope.properties().get(name);
        if (property != null) {
            usage().properties().add(name);
            return Term.of(property, environment -> environment.property(name));
        }
        EventType.Attribute attribute =
                scope.trigger() == null ? null : scope.trigger().attributes().get(name);
        if (attribute == null) {
            return null;
        }
        Evaluator reading = environment -> {
            TypedEvent trigger = environment.trigger();
            return trigger == null ? null : trigger.get(attribute.index());
        };
        return new Term(attribute.type(), reading, Term.Nature.ATTRIBUTE, attribute.index(), List.of());
    }

    Term sequence(String name) {
        EventType type = eventType(name);
        usage().all().add(type);
        return Term.of(new ValueType.ListOf(type), environment -> environment.situation(type), Term.Nature.SEQUENCE);
    }

    Term newest(String name) {
        EventType type = eventType(name);
        usage().newest().add(type);
        return Term.of(type, environment -> environment.newest(type));
    }

    private EventType eventType(String name) {
        EventType type = scope.vocabulary().events().get(name);
        if (type == null) {
            throw Mistake.unknown(
                    "event type", name, scope.vocabulary().events().keySet());
        }
        return type;
    }

    private Scope.Usage usage() {
        if (scope.usage() == null) {
            throw new Mistake("unknown-name", "events can be read only within a graph", null);
        }
        return scope.usage();
    }

    private Set<String> values() {
        Set<String> values = new TreeSet<>(scope.properties().keySet());
        values.addAll(scope.inputs().keySet());
        values.addAll(scope.variables().keySet());
        elements.forEach(element -> values.addAll(element.attributes().keySet()));
        if (scope.trigger() != null) {
            values.add(TRIGGER);
            values.addAll(scope.trigger().attributes().keySet());
        }
        return values;
    }

    private Mistake unknown(String name) {
        if (name.startsWith("$")) {
            List<String> known = new ArrayList<>(marked("$", scope.inputs().keySet()));
            known.addAll(marked("$", scope.variables().keySet()));
            known.addAll(marked("$$", scope.vocabulary().resources().keySet()));
            return Mistake.unknown("input or variable", name, known);
        }
        Set<String> known = values();
        if (scope.usage() != null) {
            known.addAll(scope.vocabulary().events().keySet());
            Optional<EventType> owner = scope.vocabulary().events().values().stream()
                    .filter(type -> type.attributes().containsKey(name))
                    .reduce((earlier, later) -> later.conformsTo(earlier) ? earlier : later);
            if (owner.isPresent()) {
                return new Mistake(
                        "unknown-name",
                        "what triggers this need not have the attribute " + name,
                        "write " + owner.get() + "." + name + " for that of the newest " + owner.get());
            }
        }
        return new Mistake(
                "unknown-name",
                "there is nothing called " + name + " here",
                Objects.requireNonNullElse(Spelling.didYouMean(name, known), "a text goes in quotes"));
    }

    private static List<String> marked(String mark, Collection<String> names) {
        return names.stream().map(name -> mark + name).toList();
    }
}
