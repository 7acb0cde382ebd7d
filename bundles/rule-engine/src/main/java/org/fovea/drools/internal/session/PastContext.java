package org.fovea.drools.internal.session;

import java.util.Map;
import java.util.Set;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.Model;
import org.fovea.api.model.Times;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/**
 * {@code CONTEXT} for conditions while an instance takes its held events in again: it tells the time of then, and
 * publishes nothing. Public, since MVEL calls it by reflection.
 */
public final class PastContext implements RuleContext {
    private final Clock clock;
    private final long start;
    private final Functions functions;

    PastContext(Clock clock, long start, Functions functions) {
        this.clock = clock;
        this.start = start;
        this.functions = functions;
    }

    @Override
    public Model model(String name) {
        return functions.pureModel(name, clock.now());
    }

    @Override
    public double getTime() {
        return clock.now() / 1000.0;
    }

    @Override
    public boolean noEarlyFiring(String duration) {
        return clock.now() - start
                >= Times.duration(duration.strip()).orElseThrow().toMillis();
    }

    @Override
    public boolean noEarlyFiring(Number seconds) {
        return clock.now() - start >= Times.millis(seconds);
    }

    @Override
    public void publishIndication(Object nodes) {}

    @Override
    public void publishIndication(Object nodes, Number time) {}

    @Override
    public void publish(Object event) {}

    @Override
    public Object get(String name) {
        throw notInPhaseOne();
    }

    @Override
    public void set(String name, @Nullable Object value) {
        throw notInPhaseOne();
    }

    @Override
    public void addToSet(String name, @Nullable Object value) {
        throw notInPhaseOne();
    }

    @Override
    public Set<Object> querySet(String query) {
        throw notInPhaseOne();
    }

    @Override
    public Set<Object> querySet(String query, Map<String, ?> bindings) {
        throw notInPhaseOne();
    }

    @Override
    public Object queryScalar(String query) {
        throw notInPhaseOne();
    }

    @Override
    public Object queryScalar(String query, Map<String, ?> bindings) {
        throw notInPhaseOne();
    }

    private static TemplateException notInPhaseOne() {
        return new TemplateException("a phase 1 rule has no variables and no knowledge");
    }
}
