package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.TemplateException;

/** Drives one instance of a rule as a topology does, and logs what it publishes as {@code millis=value}. */
public class Run implements Agenda {
    private final List<String> log = new ArrayList<>();
    private final List<Object> published = new ArrayList<>();
    private final RuleContext context = (RuleContext) Proxy.newProxyInstance(
            Run.class.getClassLoader(),
            new Class<?>[] {RuleContext.class},
            (proxy, method, values) -> call(method, values));
    private final Supplier<RuleGroup> groups;
    private final long start;
    private RuleGroup group;
    private long now;
    private long due;

    public Run(CompiledRule rule, Object... arguments) {
        this(0, rule, arguments);
    }

    public Run(long start, CompiledRule rule, Object... arguments) {
        groups = () -> rule.instantiate(List.of(new RuleBinding(List.of(), Arrays.asList(arguments))), start, this);
        group = groups.get();
        this.start = start;
        due = start;
    }

    /** Feeds readings written as {@code millis=value}, or as {@code millis=value@1} for another slot than 0. */
    public Run feed(String readings) {
        for (String reading : readings.split(" +")) {
            String[] parts = reading.split("[=@]");
            int slot = parts.length > 2 ? Integer.parseInt(parts[2]) : 0;
            feed(slot, new MeasurementEvent("n", Long.parseLong(parts[0]), Double.parseDouble(parts[1]), null));
        }
        return this;
    }

    public Run feed(int slot, MeasurementEvent event) {
        until(event.getTimestamp());
        group.insert(0, slot, event);
        due = event.getTimestamp();
        return this;
    }

    /** Evaluates every instant that is due before a time, and returns the log so far. */
    public List<String> until(long end) {
        while (due < end) {
            fire(due);
        }
        return log;
    }

    /** Evaluates an instant, due or not, and returns the next that is due. */
    public long fire(long time) {
        now = time;
        due = group.fire(0, time);
        assertThat(due).isGreaterThan(time);
        return due;
    }

    /** Goes on in a new group from what the old one holds at a position, and says how many events that is. */
    public int resumeAt(long position) {
        until(position);
        List<HeldEvent> held = group.held(0, position);
        group.close();
        group = groups.get();
        due = group.resume(0, held, position);
        assertThat(due).isGreaterThanOrEqualTo(position);
        return held.size();
    }

    /** The log after an hour, on one line. */
    public String result() {
        return String.join(" ", until(now + 3_600_000));
    }

    public List<Object> published() {
        return published;
    }

    public RuleGroup group() {
        return group;
    }

    @Override
    public RuleContext context() {
        return context;
    }

    @Override
    public void firing(Supplier<Map<String, Object>> variables) {}

    @Override
    public void failed(TemplateException error) {
        log.add(now + "!" + error.getMessage());
    }

    private Object call(Method method, Object[] values) {
        if (method.getName().equals("getTime")) {
            return now / 1000.0;
        }
        if (method.getName().equals("noEarlyFiring") && values[0] instanceof Number seconds) {
            return now - start >= 1000 * seconds.longValue();
        }
        if (!method.getName().equals("publish")) {
            throw new TemplateException(method.getName() + " is not allowed here");
        }
        published.add(values[0]);
        log.add(now + "=" + values[0]);
        return null;
    }
}
