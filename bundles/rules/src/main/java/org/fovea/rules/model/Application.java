package org.fovea.rules.model;

import java.util.List;
import java.util.Map;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A checked application. Immutable; any thread. */
public interface Application {
    /** What its file calls it. */
    String name();

    String description();

    List<Diagnostic> warnings();

    /** By id, in the order written. */
    Map<String, RuleSpace> spaces();

    /** The sense-and-respond rules that its file brings. */
    List<Rule> rules();

    /** Its pattern definitions, the ready-made ones included, and its infrastructural rules. */
    List<Graph> graphs();

    /** Why a rule cannot run; empty if it can. */
    List<Inconsistency> check(Rule rule);

    /** The rule in words. Works for a rule template and an inconsistent rule too, with blanks for what is missing. */
    String sentence(Rule rule);

    /** A space's {@code businessPatterns}, {@code businessActions}, {@code prepared} and {@code templates}, as written. */
    Map<String, @Nullable Object> blocks(String space);

    /**
     * This application with other {@link #blocks} in one space. Their expressions are as restricted as an operator's.
     *
     * @param lenient whether a faulty block is left out with a warning; otherwise an InputException refuses all
     */
    Application withBlocks(String space, Map<String, @Nullable Object> blocks, boolean lenient);

    /**
     * Makes an engine.
     *
     * @param rules the sense-and-respond rules to run, in order; inconsistent ones are stopped
     * @param state null, or what an engine of this or an earlier version saved; what still fits is taken over
     */
    RunningApplication open(ProgramHost host, List<Rule> rules, @Nullable Object state);
}
