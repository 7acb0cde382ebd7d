package org.fovea.kernel.internal.code;

import static org.fovea.kernel.internal.run.SlidingWindow.UNBOUNDED;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.kernel.internal.plan.Aggregate;
import org.fovea.kernel.internal.plan.Locals;
import org.fovea.kernel.internal.plan.Plan;
import org.fovea.kernel.internal.plan.Plan.Accumulate;
import org.fovea.kernel.internal.plan.Plan.Call;
import org.fovea.kernel.internal.plan.Plan.Condition;
import org.fovea.kernel.internal.plan.Plan.Eval;
import org.fovea.kernel.internal.plan.Plan.Events;
import org.fovea.kernel.internal.plan.Plan.Reader;
import org.jspecify.annotations.Nullable;

/** Writes a rule's subclass of Matcher, in which the conditions are blocks nested in their order. */
final class MatcherWriter {
    private static final String CLASS = "FoveaMatcher";
    static final String CLASS_NAME = UserCodeWriter.PACKAGE + "." + CLASS;

    private static final String TEMPLATE = """
            package %s;
            import org.fovea.api.engine.RuleContext;
            import org.fovea.api.functions.WindowFunction;
            import org.fovea.kernel.internal.run.EventWindow;
            import org.fovea.kernel.internal.run.Matcher;
            import org.fovea.kernel.internal.run.NumberWindow;
            public final class %2$s extends Matcher {
                %3$s
                public %2$s(Matcher.Setup setup) {
                    super(setup);
                    %4$s
                }
                protected boolean admits(int instance, int slot, long time, double value, Object detail) {
                    %5$s
                    return false;
                }
                protected void insert(int instance, int slot, long time, double value, Object detail) {
                    %6$s
                }
                protected long evaluate(int instance, long time) {
                    long due = Long.MAX_VALUE;
                    %7$s
                    %8$s
                    %9$s
                    return due;
                }
                protected void then(int instance, Object[] variables, RuleContext context) throws Exception {
                    %10$s;
                }
            }
            """;

    private final Plan plan;
    private final UserCodeWriter userCode;
    private final boolean endless;
    private final List<Reader> readers;
    /** The one pattern that can match several events, if there is one. */
    private final @Nullable Events open;

    private final StringBuilder fields = new StringBuilder();
    private final StringBuilder construction = new StringBuilder();
    private final StringBuilder tracing = new StringBuilder();
    private final StringBuilder admission = new StringBuilder();
    private final StringBuilder insertion = new StringBuilder();
    private final StringBuilder expiry = new StringBuilder();
    private final StringBuilder matching = new StringBuilder();
    private int openBlocks;

    MatcherWriter(Plan plan, UserCodeWriter userCode) {
        this.plan = plan;
        this.userCode = userCode;
        this.endless = plan.endless();
        this.readers = plan.readers();
        this.open = readers.stream()
                .flatMap(
                        reader -> reader instanceof Events events && !events.single() ? Stream.of(events) : Stream.of())
                .findFirst()
                .orElse(null);
    }

    /** Call once. */
    String source() {
        if (endless && readers.size() > 1) {
            fields.append("private long arrivals;\n");
            insertion.append("arrivals++;\n");
        }
        readers.forEach(this::writeWindows);
        if (open != null) {
            expiry.append("int firstNew = %s.takeNew(instance);\n".formatted(Locals.events(open.number())));
        }
        plan.conditions().forEach(this::writeCondition);
        matching.append(plan.variables().stream()
                .map(variable -> variable.term().java())
                .collect(Collectors.joining(", ", "match(instance, time, new Object[] {", "});\n")));
        matching.append("}".repeat(openBlocks));
        // With nothing to join, an event is of no use once it has been matched.
        String release = plan.singleEvent() ? Locals.events(readers.get(0).number()) + ".clear(instance);" : "";
        return TEMPLATE.formatted(
                UserCodeWriter.PACKAGE,
                CLASS,
                fields,
                construction.append(tracing),
                admission,
                insertion,
                expiry,
                matching,
                release,
                userCode.consequence());
    }

    private void writeWindows(Reader reader) {
        int number = reader.number();
        int slot = reader.source().slot();
        String filter = reader.source().filter();
        String entry = "if (slot == " + slot + ") {\n" + eventLocals(number, "time", "value", "detail");
        admission.append(entry).append("if (%s) { return true; }\n}\n".formatted(filter));
        boolean alone =
                readers.stream().filter(other -> other.source().slot() == slot).count() == 1;
        insertion.append(entry).append("if (%s) {\n".formatted(alone ? "true" : filter));
        boolean isOpen = reader.equals(open);
        String renewal = open == null || isOpen ? "" : Locals.events(open.number()) + ".renew(instance);";
        for (WindowField window : windowsOf(reader, alone)) {
            field(window.type(), window.name(), window.construction());
            insertion.append("%s.add(instance, time, %s);\n".formatted(window.name(), window.content()));
            if (reader.source().duration() != UNBOUNDED) {
                writeExpiry(window.name(), isOpen, renewal);
            }
        }
        insertion.append(renewal).append("}\n}\n");
    }

    /** Its own windows, and in phase 1 those that it takes to say which events are in them. */
    private List<WindowField> windowsOf(Reader reader, boolean alone) {
        List<WindowField> windows = new ArrayList<>(WindowField.of(reader));
        if (!endless) {
            return windows;
        }
        WindowField events = WindowField.wholeEvents(reader, alone);
        if (!windows.contains(events)) {
            windows.add(events);
        }
        String order = "null";
        if (!alone) {
            windows.add(WindowField.order(reader, "arrivals"));
            order = windows.get(windows.size() - 1).name();
        }
        tracing.append("trace(%s, %s, %s);\n".formatted(reader.source().slot(), events.name(), order));
        return windows;
    }

    private void writeExpiry(String window, boolean isOpen, String renewal) {
        if (!renewal.isEmpty()) {
            expiry.append("if (%s.due(instance) <= time) { %s }\n".formatted(window, renewal));
        }
        // An event that leaves a plain pattern makes no new match, so nothing is due then.
        String call = window + ".expire(instance, time)";
        expiry.append(isOpen ? call : "due = Math.min(due, " + call + ")").append(";\n");
    }

    private void writeCondition(Condition condition) {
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
        String index = Locals.index(events.number());
        open("for (int %1$s = %2$s; %1$s < %3$s.size(instance); %1$s++)"
                .formatted(index, events.single() ? "0" : "firstNew", window));
        String read = window + ".%s(instance, " + index + ")";
        matching.append(eventLocals(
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
        String aggregate = "double %s = %s.%s(instance);\n".formatted(result, window, call.function());
        return switch (call.aggregate()) {
            case COUNT -> {
                matching.append("long %s = %s;\n".formatted(result, size));
                yield "true";
            }
            case SUM, AVERAGE, MIN, MAX -> {
                matching.append(aggregate);
                yield call.aggregate() == Aggregate.SUM ? "true" : size + " > 0";
            }
            case CONTRIBUTED -> {
                String function = result + "Function";
                field("WindowFunction", function, "setup.function(\"" + call.function() + "\")");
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
        matching.append("%1$s %2$s = %3$s;\ntry { %2$s = %4$s; }\n".formatted(type, name, fallback, value));
        matching.append("catch (Exception | StackOverflowError error) { failed(instance, time, error); }\n");
    }

    private void field(String type, String name, String value) {
        fields.append("private final %s %s;\n".formatted(type, name));
        construction.append("%s = %s;\n".formatted(name, value));
    }

    private void require(String test) {
        open("if (" + test + ")");
    }

    private void open(String head) {
        matching.append(head).append(" {\n");
        openBlocks++;
    }

    private static String eventLocals(int number, String time, String value, String detail) {
        return "long %s = %s; double %s = %s; Object %s = %s;\n"
                .formatted(Locals.time(number), time, Locals.value(number), value, Locals.detail(number), detail);
    }
}
