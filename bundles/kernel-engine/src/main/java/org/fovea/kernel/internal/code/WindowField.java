package org.fovea.kernel.internal.code;

import static org.fovea.kernel.internal.run.SlidingWindow.UNBOUNDED;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fovea.kernel.internal.plan.Aggregate;
import org.fovea.kernel.internal.plan.Locals;
import org.fovea.kernel.internal.plan.Plan.Accumulate;
import org.fovea.kernel.internal.plan.Plan.Call;
import org.fovea.kernel.internal.plan.Plan.Reader;
import org.fovea.kernel.internal.plan.Plan.Source;

/**
 * A window as a field of the generated class. An accumulate has one for each distinct argument of its functions.
 *
 * @param content what is stored of an event besides its time
 */
record WindowField(String type, String name, String construction, String content) {
    static List<WindowField> of(Reader reader) {
        int number = reader.number();
        String bounds = bounds(reader);
        if (!(reader instanceof Accumulate accumulate)) {
            return List.of(events(reader));
        }
        List<String> arguments = accumulate.calls().stream()
                .map(Call::argument)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        List<WindowField> fields = new ArrayList<>();
        for (String argument : arguments.isEmpty() ? List.of(Locals.value(number)) : arguments) {
            List<Aggregate> used = accumulate.calls().stream()
                    .filter(call -> argument.equals(call.argument()))
                    .map(Call::aggregate)
                    .toList();
            String running = "%s, %s, %s"
                    .formatted(
                            used.contains(Aggregate.SUM) || used.contains(Aggregate.AVERAGE),
                            used.contains(Aggregate.MIN),
                            used.contains(Aggregate.MAX));
            fields.add(of("NumberWindow", "numbers" + number + "_" + fields.size(), bounds + ", " + running, argument));
        }
        return fields;
    }

    /**
     * A window with all that the rule can read of a condition's events: one of its own, if that will do.
     *
     * @param alone whether no other condition reads the same slot
     */
    static WindowField wholeEvents(Reader reader, boolean alone) {
        String detail = Locals.detail(reader.number());
        boolean numbersOnly = alone && !reader.source().filter().contains(detail);
        return of(reader).stream()
                .filter(window -> numbersOnly && window.content().equals(Locals.value(reader.number())))
                .findFirst()
                .orElseGet(() -> events(reader));
    }

    /** A window with the number of each event's arrival. */
    static WindowField order(Reader reader, String counter) {
        return of("NumberWindow", "order" + reader.number(), bounds(reader) + ", false, false, false", counter);
    }

    /** The statement that puts an event in. If another leaves just then, it takes that one's place. */
    String insertion(Source source) {
        String add = "%s.add(instance, time, %s);\n".formatted(name, content);
        if (!source.bounded()) {
            return add;
        }
        return "if (%s) { %s } else { %s }\n".formatted(losesOne(source), slide(), add);
    }

    /** The test of whether an event leaves just as this one comes. */
    String losesOne(Source source) {
        return name + (source.length() == UNBOUNDED ? ".isDue(instance, time)" : ".isFull(instance)");
    }

    String slide() {
        return "%s.slide(instance, time, %s);\n".formatted(name, content);
    }

    private static WindowField events(Reader reader) {
        int number = reader.number();
        return of(
                "EventWindow",
                Locals.events(number),
                bounds(reader),
                Locals.value(number) + ", " + Locals.detail(number));
    }

    private static String bounds(Reader reader) {
        return "setup.instances(), " + reader.source().length() + ", "
                + reader.source().duration() + "L";
    }

    private static WindowField of(String type, String name, String arguments, String content) {
        return new WindowField(type, name, "new " + type + "(" + arguments + ")", content);
    }
}
