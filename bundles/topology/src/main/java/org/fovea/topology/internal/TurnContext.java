package org.fovea.topology.internal;

import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.functions.Model;
import org.fovea.api.model.Area;
import org.fovea.api.model.Indication;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.model.Times;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.topology.TopologyHost;
import org.jspecify.annotations.Nullable;

/** {@code CONTEXT} for the rule whose turn it is. Public, since MVEL calls it by reflection. */
public final class TurnContext implements RuleContext {
    private final Supplier<RuleInstance> rule;
    private final LongSupplier clock;
    private final LongSupplier start;
    private final TopologyHost host;
    private final BiConsumer<StreamRef.Interim, MeasurementEvent> interimStreams;
    private String lastDuration = "0s";
    private long lastDurationMillis;

    TurnContext(
            Supplier<RuleInstance> rule,
            LongSupplier clock,
            LongSupplier start,
            TopologyHost host,
            BiConsumer<StreamRef.Interim, MeasurementEvent> interimStreams) {
        this.rule = rule;
        this.clock = clock;
        this.start = start;
        this.host = host;
        this.interimStreams = interimStreams;
    }

    @Override
    public void publishIndication(Object nodes) {
        indicate(nodes, clock.getAsLong());
    }

    @Override
    public void publishIndication(Object nodes, Number time) {
        indicate(nodes, Times.millis(time));
    }

    private void indicate(Object nodes, long indicatedAt) {
        if (!rule.get().template().publishesIndications()) {
            throw new TemplateException("only a rule that \"publishes indications\" may call publishIndication");
        }
        Area area = Area.from(nodes);
        if (area.isEmpty()) {
            throw new TemplateException("an indication needs at least one node");
        }
        host.indicate(new Indication(area, clock.getAsLong(), indicatedAt));
    }

    @Override
    public void publish(Object event) {
        StreamRef.Interim stream = rule.get().output();
        if (stream == null) {
            throw new TemplateException("only a rule that \"publishes stream\" may call publish");
        }
        interimStreams.accept(stream, InterimEvents.of(event, rule.get(), stream, clock.getAsLong()));
    }

    @Override
    public boolean noEarlyFiring(String duration) {
        // A rule asks with the same text at every firing.
        if (!duration.equals(lastDuration)) {
            lastDurationMillis = Times.duration(duration.strip())
                    .orElseThrow(() ->
                            new TemplateException("expected a duration such as \"150s\", but got \"" + duration + "\""))
                    .toMillis();
            lastDuration = duration;
        }
        return clock.getAsLong() - start.getAsLong() >= lastDurationMillis;
    }

    @Override
    public boolean noEarlyFiring(Number seconds) {
        return clock.getAsLong() - start.getAsLong() >= Times.millis(seconds);
    }

    @Override
    public double getTime() {
        return clock.getAsLong() / 1000.0;
    }

    @Override
    public Model model(String name) {
        return host.model(name, clock.getAsLong());
    }

    @Override
    public @Nullable Object get(String name) {
        return readable().get(name);
    }

    @Override
    public void set(String name, @Nullable Object value) {
        writable().set(name, value);
    }

    @Override
    public void addToSet(String name, @Nullable Object value) {
        writable().addToSet(name, value);
    }

    @Override
    public Set<Object> querySet(String query) {
        return readable().querySet(query);
    }

    @Override
    public Set<Object> querySet(String query, Map<String, ?> bindings) {
        return readable().querySet(query, bindings);
    }

    @Override
    public @Nullable Object queryScalar(String query) {
        return readable().queryScalar(query);
    }

    @Override
    public @Nullable Object queryScalar(String query, Map<String, ?> bindings) {
        return readable().queryScalar(query, bindings);
    }

    private ProcessingContext readable() {
        ProcessingContext context = host.context();
        if (context == null) {
            throw new TemplateException(
                    "a phase 1 rule has no variables and no knowledge; give it values through placeholders");
        }
        return context;
    }

    private ProcessingContext writable() {
        ProcessingContext context = readable();
        if (!rule.get().template().manipulatesContext()) {
            throw new TemplateException("only a rule that \"manipulates context\" may change variables");
        }
        return context;
    }
}
