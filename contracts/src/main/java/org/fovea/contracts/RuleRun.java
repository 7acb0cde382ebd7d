package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Steps instances of a rule as a topology does, and logs what they publish as {@code millis#instance=value}. */
final class RuleRun implements Agenda {
    private final List<String> log = new ArrayList<>();
    private final RuleContext context = (RuleContext) Proxy.newProxyInstance(
            RuleRun.class.getClassLoader(), new Class<?>[] {RuleContext.class}, (proxy, method, arguments) -> {
                note("=" + arguments[0]);
                return null;
            });
    private final CompiledRule rule;
    private final List<RuleBinding> bindings;
    private final long[] due;
    private RuleGroup group;
    private String turn = "";

    /** One instance for each argument. Instance n reads stream n. */
    RuleRun(CompiledRule rule, double... arguments) {
        this.rule = rule;
        this.bindings = IntStream.range(0, arguments.length)
                .mapToObj(n -> new RuleBinding(List.of(new StreamRef.External(n, "n", "Load")), List.of(arguments[n])))
                .toList();
        this.due = new long[arguments.length];
        this.group = rule.instantiate(bindings, 0, this);
    }

    /** Takes the events, evaluates every instant before a time, and gives the log so far. */
    List<String> step(EventBatch events, long until) {
        for (int event = 0; event < events.size(); event++) {
            fireBefore(events.time(event));
            group.insert(
                    events.stream(event), 0, new MeasurementEvent("n", events.time(event), events.value(event), null));
            due[events.stream(event)] = events.time(event);
        }
        fireBefore(until);
        return log;
    }

    boolean canScan() {
        return group instanceof BatchRuleGroup;
    }

    List<String> scan(EventBatch events, long until) {
        List<BatchRuleGroup.Match> matches =
                new ArrayList<>(((BatchRuleGroup) group).scan(events, until, Workers.SINGLE));
        matches.sort(
                Comparator.comparingLong(BatchRuleGroup.Match::time).thenComparingInt(BatchRuleGroup.Match::instance));
        for (BatchRuleGroup.Match match : matches) {
            turn = match.time() + "#" + match.instance();
            match.consequence().run();
        }
        return log;
    }

    void resumeInNewGroup(long position) {
        RuleGroup next = rule.instantiate(bindings, 0, this);
        for (int instance = 0; instance < due.length; instance++) {
            due[instance] = next.resume(instance, group.held(instance, position), position);
            assertThat(due[instance]).as("when it is due").isGreaterThanOrEqualTo(position);
        }
        group.close();
        group = next;
    }

    int held(long position) {
        return group.held(0, position).size();
    }

    private void fireBefore(long until) {
        for (long time = nextDue(); time < until; time = nextDue()) {
            for (int instance = 0; instance < due.length; instance++) {
                if (due[instance] == time) {
                    turn = time + "#" + instance;
                    due[instance] = group.fire(instance, time);
                    assertThat(due[instance]).as("when it is due").isGreaterThan(time);
                }
            }
        }
    }

    private long nextDue() {
        return Arrays.stream(due).min().orElseThrow();
    }

    private void note(String what) {
        log.add(turn + what);
    }

    @Override
    public RuleContext context() {
        return context;
    }

    @Override
    public void firing(Supplier<Map<String, @Nullable Object>> variables) {}

    @Override
    public void failed(TemplateException error) {
        note("!" + error.getMessage());
    }
}
