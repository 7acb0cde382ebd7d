package org.fovea.api.engine;

import java.util.List;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.Snippet;

/**
 * A rule in plain DRL, with no placeholders left.
 *
 * @param prefix the template's imports, functions and declarations; the same object for all its rules
 * @param body attributes if any, then {@code when ... then ... end}, without a {@code rule "name"} line. It calls
 *     {@code CONTEXT.publish} and {@code CONTEXT.publishIndication}, where the global {@code CONTEXT} is a RuleContext
 * @param slots how many streams it reads, from the entry points that {@link #entryPoint} names
 * @param arguments the types of the globals that {@link #argument} names: Double, Long, Integer, Boolean, String, or
 *     a collection interface, TimeFrame or Object. Each is constant for an instance
 * @param endless whether it runs in phase 1, and so must have a finite horizon
 * @param functions the types and window functions to import; the same object for all rules of a template
 */
public record RuleSource(
        Snippet prefix, Snippet body, int slots, List<Class<?>> arguments, boolean endless, Functions functions) {
    public static String entryPoint(int slot) {
        return "slot" + slot;
    }

    public static String argument(int index) {
        return "foveaArgument" + index;
    }
}
