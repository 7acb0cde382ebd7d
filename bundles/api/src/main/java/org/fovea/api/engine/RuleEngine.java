package org.fovea.api.engine;

/** Whiteboard service: compiles rules. The engine with the highest service ranking is asked first. Any thread. */
public interface RuleEngine {
    /** The service property that holds the engine's name, so that an engine is not started until it is asked. */
    String NAME = "fovea.engine";

    /** The name of the engine that runs any rule and defines what rules mean. */
    String DROOLS = "drools";

    /**
     * Compiles a rule for any number of instances. Throws an InputException if the rule is faulty. An engine other
     * than Drools declines such a rule instead, so that the message does not depend on the engine.
     */
    CompiledRule compile(RuleSource source) throws UnsupportedRuleException;
}
