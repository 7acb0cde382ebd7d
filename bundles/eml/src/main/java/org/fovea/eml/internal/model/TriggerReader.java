package org.fovea.eml.internal.model;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.fovea.api.eml.CustomOperator;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Spelling;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.SchemaTypes;

/** Reads what tells the four kinds of pattern apart. */
final class TriggerReader {
    private static final List<String> OPERATORS = List.of("BEFORE", "CAUSE", "PARALLEL", "AND", "AND_NOT", "OR");
    static final String CUSTOM = "UserDefindeBinaryOperator";

    private final Map<String, Element> patterns;
    private final Extensions extensions;
    private final ZoneId zone;
    private final InputNames inputs;

    TriggerReader(Map<String, Element> patterns, Extensions extensions, ZoneId zone, InputNames inputs) {
        this.patterns = patterns;
        this.extensions = extensions;
        this.zone = zone;
        this.inputs = inputs;
    }

    Trigger read(Element pattern) {
        return switch (pattern.name()) {
            case "SimplePattern" -> simple(allow(pattern, "View", "Guard", "PropertyRestrictions", "Input"));
            case "ComplexPattern" -> complex(pattern);
            case "TimerPattern" -> timer(allow(pattern, "View", "TimerInterval", "TimerAt"));
            default ->
                new Trigger.Internal(List.of(reference(
                        allow(pattern, "EventCount", "PatternToRepeat").required("PatternToRepeat"))));
        };
    }

    Match.Names names(Trigger trigger, String patternId) {
        List<String> operands = trigger.operands().stream()
                .map(operand -> functions(Objects.requireNonNull(patterns.get(operand.pattern())))
                        .get(operand.function())
                        .attribute("newEventName")
                        .orElse(""))
                .toList();
        if (operands.isEmpty()) {
            return Match.Names.of(trigger instanceof Trigger.External external ? external.input() : patternId);
        }
        return new Match.Names(operands.get(0), operands.get(operands.size() - 1));
    }

    static List<Element> functions(Element pattern) {
        return pattern.optional("SelectFunctions")
                .map(list -> list.allow("SelectFunction").children())
                .orElse(List.of());
    }

    private static Element allow(Element pattern, String... own) {
        return pattern.allow(Stream.concat(Stream.of("SelectFunctions", "PatternDescription"), Stream.of(own))
                .toArray(String[]::new));
    }

    private Trigger simple(Element pattern) {
        Element input = pattern.optional("Input").orElse(null);
        if (input == null) {
            return inputs.any(
                    pattern,
                    pattern.attribute("inputName")
                            .orElseThrow(() ->
                                    pattern.error("missing-element", pattern.written() + " lacks inputName or Input")));
        }
        if (pattern.attribute("inputName").isPresent()) {
            throw input.error("repeated-element", pattern.written() + " takes inputName or Input, not both");
        }
        Element source = input.allow("ExternalInput", "InternalInput").onlyChild();
        return source.name().equals("ExternalInput")
                ? inputs.external(source)
                : new Trigger.Internal(List.of(reference(source)));
    }

    private Trigger complex(Element pattern) {
        List<String> operators = new ArrayList<>(OPERATORS);
        Collections.addAll(operators, "StructuralOperator", "Logicaloperator", CUSTOM);
        List<String> children = new ArrayList<>(operators);
        Collections.addAll(children, "View", "Guard", "FirstPattern", "SecondPattern", "MaximumListeningDuration");
        allow(pattern, children.toArray(String[]::new));
        List<Element> given = pattern.children().stream()
                .filter(child -> operators.contains(child.name()))
                .toList();
        if (given.size() != 1) {
            throw pattern.error("wrong-content", pattern.written() + " takes one operator, but has " + given.size());
        }
        Element operator = given.get(0);
        if (operator.name().equals("StructuralOperator") || operator.name().equals("Logicaloperator")) {
            operator = operator.allow(OPERATORS.toArray(String[]::new)).onlyChild();
        }
        String name = operator.allow().name();
        return new Trigger.Complex(
                name.matches("BEFORE|OR|AND_NOT") ? Trigger.Pairing.valueOf(name) : Trigger.Pairing.AND,
                relation(operator),
                reference(pattern.required("FirstPattern")),
                reference(pattern.required("SecondPattern")),
                pattern.optional("MaximumListeningDuration")
                        .map(duration -> SchemaTypes.duration(duration, duration.simpleText()))
                        .orElse(0L));
    }

    private BiPredicate<Event, Event> relation(Element operator) {
        return switch (operator.name()) {
            case "CAUSE" -> (first, second) -> second.descendsFrom(first);
            case "PARALLEL" -> (first, second) -> !second.descendsFrom(first);
            case CUSTOM -> {
                CustomOperator custom = extensions.operator(operator);
                Match.Names names = Match.Names.of(Network.INPUT);
                yield (first, second) -> custom.matches(Match.of(names, first), Match.of(names, second));
            }
            default -> (first, second) -> true;
        };
    }

    private Trigger timer(Element pattern) {
        Element interval = pattern.optional("TimerInterval").orElse(null);
        if ((interval == null) == pattern.optional("TimerAt").isEmpty()) {
            throw pattern.error("wrong-content", pattern.written() + " takes either TimerInterval or TimerAt");
        }
        if (interval != null) {
            return new Trigger.Timer(new Schedule.Every(SchemaTypes.duration(interval, interval.simpleText())));
        }
        Element at = pattern.required("TimerAt").allow("Second", "Minute", "Hour", "DayOfWeek", "DayOfMonth", "Month");
        Schedule schedule = new Schedule.At(
                Math.max(field(at, "Second", 0, 59), 0),
                field(at, "Minute", 0, 59),
                field(at, "Hour", 0, 23),
                field(at, "DayOfWeek", 0, 6),
                field(at, "DayOfMonth", 1, 31),
                field(at, "Month", 1, 12),
                zone);
        if (schedule.next(0, 0) == Long.MAX_VALUE) {
            throw at.error("bad-value", "that month has no such day");
        }
        return new Trigger.Timer(schedule);
    }

    private static int field(Element at, String name, int least, int most) {
        return at.optional(name)
                .map(field -> SchemaTypes.integer(field, field.simpleText(), least, most))
                .orElse(Schedule.At.ANY);
    }

    private Trigger.Reference reference(Element holder) {
        Element reference =
                holder.allow("PatternReference", "SelectFunctionNumber").required("PatternReference");
        String id = reference.simpleText();
        Element target = patterns.get(id);
        if (target == null) {
            throw new InputException(Diagnostic.error(
                            reference.position(), "unknown-reference", "there is no pattern " + Element.quote(id))
                    .suggest(Spelling.didYouMean(id, patterns.keySet())));
        }
        Element number = holder.required("SelectFunctionNumber");
        int function = SchemaTypes.integer(number, number.simpleText(), 0, Integer.MAX_VALUE);
        int count = functions(target).size();
        if (function >= count) {
            throw number.error(
                    "unknown-reference",
                    Element.quote(id) + " has no select function " + function + "; it has " + count
                            + ", numbered from 0");
        }
        return new Trigger.Reference(id, function);
    }
}
