package org.fovea.kernel.internal.code;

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
        Source source = reader.source();
        String bounds = "setup.instances(), " + source.length() + ", " + source.duration() + "L";
        if (!(reader instanceof Accumulate accumulate)) {
            return List.of(of(
                    "EventWindow", Locals.events(number), bounds, Locals.value(number) + ", " + Locals.detail(number)));
        }
        List<String> arguments = accumulate.calls().stream()
                .map(Call::argument)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        List<WindowField> fields = new ArrayList<>();
        for (String argument : arguments.isEmpty() ? List.of("0") : arguments) {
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

    private static WindowField of(String type, String name, String arguments, String content) {
        return new WindowField(type, name, "new " + type + "(" + arguments + ")", content);
    }
}
