package org.fovea.api.engine;

import java.util.Map;
import java.util.Set;
import org.fovea.api.functions.ModelCalls;
import org.jspecify.annotations.Nullable;

/** {@code CONTEXT} as a rule sees it. What the rule's phase or its {@code publishes} clause forbids throws. */
public interface RuleContext extends ModelCalls {
    /** Raises an indication for one node or a collection, at the rule's time. */
    void publishIndication(Object nodes);

    /** The same, with an indicated time in Unix seconds. */
    void publishIndication(Object nodes, Number time);

    /** Sends an event, a number, a text, a map of fields or any other object down the rule's interim stream. */
    void publish(Object event);

    /** Whether the clock is at least this far past its start, as in {@code "150s"}. */
    boolean noEarlyFiring(String duration);

    /** The same, in seconds. */
    boolean noEarlyFiring(Number seconds);

    /** The rule's clock in Unix seconds. */
    double getTime();

    @Nullable
    Object get(String name);

    void set(String name, @Nullable Object value);

    /** Adds to any collection. */
    void addToSet(String name, @Nullable Object value);

    Set<Object> querySet(String query);

    Set<Object> querySet(String query, Map<String, ?> bindings);

    @Nullable
    Object queryScalar(String query);

    @Nullable
    Object queryScalar(String query, Map<String, ?> bindings);
}
