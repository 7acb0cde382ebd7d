package org.fovea.kernel.internal.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.fovea.kernel.internal.plan.Aggregate;
import org.fovea.kernel.internal.plan.Locals;
import org.fovea.kernel.internal.plan.Plan;
import org.fovea.kernel.internal.plan.Plan.Accumulate;
import org.fovea.kernel.internal.plan.Plan.Call;
import org.fovea.kernel.internal.plan.Plan.Condition;
import org.fovea.kernel.internal.plan.Plan.Eval;
import org.fovea.kernel.internal.plan.Plan.Events;

/** Writes a rule's conditions as blocks nested in their order. */
final class ConditionWriter {
    private static final String LEAVE_TRIAL = "if (true) { break trial; }\n";

    private final Plan plan;
    private final UserCodeWriter userCode;
    private final Fields fields;

    /** The code in pieces. Between each two comes what is done about an error. */
    private final List<String> pieces = new ArrayList<>();

    private final StringBuilder code = new StringBuilder();
    private int openBlocks;

    ConditionWriter(Plan plan, UserCodeWriter userCode, Fields fields) {
        this.plan = plan;
        this.userCode = userCode;
        this.fields = fields;
        plan.conditions().forEach(this::write);
        pieces.add(code.toString());
    }

    /** Reports each match and each error. */
    String matching() {
        String match = plan.variables().stream()
                .map(variable -> variable.term().java())
                .collect(Collectors.joining(", ", "match(instance, time, new Object[] {", "});\n"));
        return String.join("failed(instance, time, error);", pieces) + match + "}".repeat(openBlocks);
    }

    /** Leaves the block {@code trial} at the first match or error. */
    String trial() {
        return String.join(LEAVE_TRIAL, pieces) + LEAVE_TRIAL + "}".repeat(openBlocks);
    }

    static String eventLocals(int number, String time, String value, String detail) {
        return "long %s = %s; double %s = %s; Object %s = %s;\n"
                .formatted(Locals.time(number), time, Locals.value(number), value, Locals.detail(number), detail);
    }

    private void write(Condition condition) {
        if (condition instanceof Eval eval) {
            String passed = "passed" + openBlocks;
            guarded("boolean", passed, "false", userCode.eval(eval.code()));
            require(passed);
        } else if (condition instanceof Events events) {
            writeEvents(events);
        } else if (condition instanceof Accumulate accumulate) {
            List<WindowField> windows = WindowField.of(accumulate);
            List<String> present = new ArrayList<>();
            accumulate.calls().forEach(call -> present.add(writeCall(call, windows)));
            require(String.join(" && ", present));
            require(accumulate.test());
        }
    }

    private void writeEvents(Events events) {
        String window = Locals.events(events.number());
        String cell = Locals.cell(events.number());
        open("for (int %1$s = %2$s.%3$s(instance); %1$s != EventWindow.NONE; %1$s = %2$s.after(instance, %1$s))"
                .formatted(cell, window, events.single() ? "first" : "firstNew"));
        String read = window + ".%s(" + cell + ")";
        code.append(eventLocals(
                events.number(), read.formatted("time"), read.formatted("value"), read.formatted("detail")));
        require(events.test());
    }

    /** Works out a function's result, and returns the test of whether it has one. */
    private String writeCall(Call call, List<WindowField> windows) {
        String window = windows.stream()
                .filter(candidate -> candidate.content().equals(call.argument()))
                .findFirst()
                .orElse(windows.get(0))
                .name();
        String result = call.result();
        String size = window + ".size(instance)";
        return switch (call.aggregate()) {
            case COUNT -> {
                code.append("long %s = %s;\n".formatted(result, size));
                yield "true";
            }
            case SUM, AVERAGE, MIN, MAX -> {
                code.append("double %s = %s.%s(instance);\n".formatted(result, window, call.function()));
                yield call.aggregate() == Aggregate.SUM ? "true" : size + " > 0";
            }
            case CONTRIBUTED -> {
                String function = result + "Function";
                fields.add("WindowFunction", function, "setup.function(\"" + call.function() + "\")");
                guarded(
                        "double",
                        result,
                        "Double.NaN",
                        "%s == 0 ? Double.NaN : %s.apply(%s.select(instance))".formatted(size, function, window));
                yield "!Double.isNaN(" + result + ")";
            }
        };
    }

    /** Declares a local with a value from foreign code, which may throw. */
    private void guarded(String type, String name, String fallback, String value) {
        code.append("%1$s %2$s = %3$s;\ntry { %2$s = %4$s; }\n".formatted(type, name, fallback, value));
        pieces.add(code + "catch (Exception | StackOverflowError error) {");
        code.setLength(0);
        code.append("}\n");
    }

    private void require(String test) {
        open("if (" + test + ")");
    }

    private void open(String head) {
        code.append(head).append(" {\n");
        openBlocks++;
    }
}
