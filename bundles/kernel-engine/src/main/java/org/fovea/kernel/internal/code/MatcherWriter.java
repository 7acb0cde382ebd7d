package org.fovea.kernel.internal.code;

import static org.fovea.kernel.internal.run.SlidingWindow.UNBOUNDED;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.kernel.internal.plan.Locals;
import org.fovea.kernel.internal.plan.Plan;
import org.fovea.kernel.internal.plan.Plan.Reader;
import org.fovea.kernel.internal.run.Routes;

/**
 * Writes a rule's subclass of Matcher. Each rule has loops of its own with all their work written into them, so that the
 * JIT compiler sees one shape in each, and no call is left for an event.
 */
final class MatcherWriter {
    private static final String CLASS = "FoveaMatcher";
    static final String CLASS_NAME = UserCodeWriter.PACKAGE + "." + CLASS;

    private static final String TEMPLATE = """
            package %1$s;
            import org.fovea.api.engine.RuleContext;
            import org.fovea.api.events.EventBatch;
            import org.fovea.api.functions.WindowFunction;
            import org.fovea.kernel.internal.run.EventWindow;
            import org.fovea.kernel.internal.run.Matcher;
            import org.fovea.kernel.internal.run.NumberWindow;
            import org.fovea.kernel.internal.run.Routes;
            import org.fovea.kernel.internal.run.Timers;
            public final class %2$s extends Matcher {
                %3$s
                public %2$s(Matcher.Setup setup) {
                    super(setup);
                    %4$s
                }
                protected int scan(EventBatch batch, int event, int to, boolean passesOthers) {
                    %5$s
                }
                protected int scanInOrder(EventBatch batch, int event, int to, int firstInstance) {
                    %10$s
                }
                protected void take(int instance, int slot, long time, double value, Object detail) {
                    %6$s
                }
                protected boolean insert(int instance, int slot, long time, double value, Object detail) {
                    %7$s
                }
                protected long evaluate(int instance, long time) {
                    %8$s
                    return due;
                }
                protected void then(int instance, Object[] variables, RuleContext context) throws Exception {
                    %9$s;
                }
            }
            """;

    /** A loop that ends at an event that has several readers, if not before. */
    private static final String LOOP = """
            for (; event < to; event++) {
                int reader = routes.only(batch.stream(event));
                int instance = (reader >> %d) - first;
                if (instance < 0 || instance >= instances) {
                    if (reader == Routes.NONE || (passesOthers && reader >= 0)) { continue; }
                    break;
                }
                int slot = reader & %d;
                %s
            }
            return event;
            """;

    /** Its indexes all go up in step, so the JIT compiler checks their bounds once. */
    private static final String LOOP_IN_ORDER = """
            int shift = firstInstance - event;
            for (; event < to; event++) {
                int instance = event + shift;
                int slot = 0;
                %s
            }
            return event;
            """;

    private static final String EVENT = """
            long time = batch.time(event);
            double value = batch.value(event);
            Object detail = batch.payload(event);
            %s
            if (admitted) {
                %s
            }
            """;

    /**
     * More events may come at this instant, so nothing can fire yet. But mostly the conditions do not hold, and a trial
     * while the windows are at hand saves coming back.
     */
    private static final String TAKE = """
            boolean again = false;
            %s
            settled: {
                trial: if (!again) {
                    %s
                    dues[instance] = due;
                    break settled;
                }
                dues[instance] = time;
                pending.%s(instance, time);
            }
            """;

    /** The ways in which an event gets into the windows. */
    private enum Way {
        /** An instance that is stepped needs no timers. */
        STEPPED,
        SCANNED,
        /**
         * Each window gives up an event for the new one, and nothing else is due. This way makes no call, which lets
         * the JIT compiler keep a whole loop in registers.
         */
        STEADY
    }

    private final Plan plan;
    private final UserCodeWriter userCode;
    private final int slotBits;
    private final Fields fields = new Fields();
    private final Map<Reader, List<WindowField>> windows = new LinkedHashMap<>();

    MatcherWriter(Plan plan, int slots, UserCodeWriter userCode) {
        this.plan = plan;
        this.userCode = userCode;
        this.slotBits = Routes.slotBits(slots);
        plan.readers().forEach(reader -> windows.put(reader, declareWindows(reader)));
    }

    String source() {
        ConditionWriter conditions = new ConditionWriter(plan, userCode, fields);
        String take = "if (dues[instance] < time) { schedule.evaluate(instance, time); }\n"
                + TAKE.formatted(insertion(Way.SCANNED), evaluation(Way.SCANNED, conditions.trial()), "add");
        String steady = "if (dues[instance] < time) { break; }\n" + requireSteady()
                + TAKE.formatted(insertion(Way.STEADY), evaluation(Way.STEADY, conditions.trial()), "addReserved");
        String body = EVENT.formatted(admission(), plan.selective() ? "break;" : plan.slides() ? steady : take);
        return TEMPLATE.formatted(
                UserCodeWriter.PACKAGE,
                CLASS,
                fields.declarations(),
                fields.construction(),
                LOOP.formatted(slotBits, (1 << slotBits) - 1, body),
                admission() + "if (admitted) {\n" + take + "}",
                admission() + "if (admitted) {\n" + insertion(Way.STEPPED) + "}\nreturn admitted;",
                evaluation(Way.STEPPED, conditions.matching()),
                userCode.consequence(),
                LOOP_IN_ORDER.formatted(body));
    }

    /** Its own windows, and in phase 1 those that it takes to say which events are in them. */
    private List<WindowField> declareWindows(Reader reader) {
        Set<WindowField> all = new LinkedHashSet<>(WindowField.of(reader));
        WindowField events = WindowField.wholeEvents(reader, isAlone(reader));
        WindowField order = WindowField.order(reader, "arrivals");
        if (plan.endless()) {
            all.addAll(isAlone(reader) ? List.of(events) : List.of(events, order));
        }
        all.forEach(window -> fields.add(window.type(), window.name(), window.construction()));
        if (plan.endless()) {
            fields.setUp("trace(%s, %s, %s);"
                    .formatted(reader.source().slot(), events.name(), isAlone(reader) ? "null" : order.name()));
        }
        if (isDueAtExpiry(reader)) {
            fields.add(
                    "Timers",
                    timers(reader),
                    "schedule.newTimers(" + reader.source().duration() + "L)");
        }
        return List.copyOf(all);
    }

    /** Sets {@code admitted} to whether the event enters any window. */
    private String admission() {
        StringBuilder code = new StringBuilder("boolean admitted = false;\n");
        for (Reader reader : plan.readers()) {
            code.append(onSlot(reader, "admitted |= " + reader.source().filter() + ";\n"));
        }
        return code.toString();
    }

    /** Ends the loop unless each window that the event enters has one to give up. */
    private String requireSteady() {
        StringBuilder code = new StringBuilder();
        windows.forEach((reader, own) -> code.append(
                onEntry(reader, "if (!%s) { break; }\n".formatted(own.get(0).losesOne(reader.source())))));
        return code.toString();
    }

    /** Puts an admitted event into its windows. In a scan it also sets timers, and {@code again}. */
    private String insertion(Way way) {
        boolean scanning = way != Way.STEPPED;
        StringBuilder code = new StringBuilder();
        if (plan.endless() && !plan.readers().stream().allMatch(this::isAlone)) {
            code.append("arrivals++;\n");
        }
        windows.forEach((reader, own) -> {
            StringBuilder entry = new StringBuilder();
            if (scanning && plan.readsWholeWindows()) {
                // A trial for each of many events at one instant would take quadratic time.
                entry.append("again |= %s.endsAt(instance, time);\n"
                        .formatted(own.get(0).name()));
            }
            if (scanning && isDueAtExpiry(reader)) {
                entry.append(timers(reader))
                        .append(way == Way.STEADY ? ".addReserved" : ".add")
                        .append("(instance, time);\n");
            }
            own.forEach(window -> entry.append(way == Way.STEADY ? window.slide() : window.insertion(reader.source())));
            code.append(onEntry(reader, entry + renewal(reader)));
        });
        return code.toString();
    }

    /** Drops what has expired, sets {@code due} to the next expiry, and goes through the conditions. */
    private String evaluation(Way way, String conditions) {
        StringBuilder code = new StringBuilder();
        List<String> expiries = new ArrayList<>();
        windows.forEach((reader, own) -> {
            String lead = own.get(0).name();
            if (reader.source().duration() != UNBOUNDED && way == Way.STEADY) {
                code.append("if (%s.isDue(instance, time)) { break trial; }\n".formatted(lead));
            } else if (reader.source().duration() != UNBOUNDED) {
                code.append("if (%s.isDue(instance, time)) {\n".formatted(lead));
                own.forEach(window -> code.append(window.name()).append(".expire(instance, time);\n"));
                code.append(renewal(reader)).append("}\n");
            }
            if (isDueAtExpiry(reader)) {
                expiries.add(lead + ".due(instance)");
            }
        });
        String due = expiries.stream().reduce("Math.min(%s, %s)"::formatted).orElse("Long.MAX_VALUE");
        code.append("long due = ").append(due).append(";\n").append(conditions);
        if (plan.singleEvent()) {
            // With nothing to join, an event is of no use once it has been matched.
            code.append(Locals.events(plan.readers().get(0).number())).append(".clear(instance);\n");
        } else {
            plan.openPattern().ifPresent(open -> code.append(Locals.events(open.number()) + ".settle(instance);\n"));
        }
        return code.toString();
    }

    /** What follows from a change to a condition's window for the open pattern. */
    private String renewal(Reader changed) {
        return plan.openPattern()
                .filter(open -> !open.equals(changed))
                .map(open -> Locals.events(open.number()) + ".renew(instance);\n")
                .orElse("");
    }

    /** An event that leaves a plain pattern makes no new match, so nothing is due then. */
    private static boolean isDueAtExpiry(Reader reader) {
        return reader.source().duration() != UNBOUNDED && reader instanceof Plan.Accumulate;
    }

    private boolean isAlone(Reader reader) {
        return plan.readers().stream()
                .allMatch(other -> other.number() == reader.number()
                        || other.source().slot() != reader.source().slot());
    }

    private static String timers(Reader reader) {
        return "timers" + reader.number();
    }

    /** Runs code if an admitted event enters a condition's windows. */
    private String onEntry(Reader reader, String code) {
        return onSlot(
                reader,
                "if (%s) {\n%s}\n"
                        .formatted(isAlone(reader) ? "true" : reader.source().filter(), code));
    }

    private static String onSlot(Reader reader, String code) {
        return "if (slot == %s) {\n%s%s}\n"
                .formatted(
                        reader.source().slot(),
                        ConditionWriter.eventLocals(reader.number(), "time", "value", "detail"),
                        code);
    }
}
