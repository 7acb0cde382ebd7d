package org.fovea.api.template;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.SourcePosition;

/** Service: compiles the MVEL of templates for programs. Variables need no {@code $$} there. Any thread. */
public interface Formulas {
    /**
     * Throws an InputException with all mistakes, also for a model that it names and that has not come.
     *
     * @param place where a character of the text stands in the user's file
     * @param known whether a variable can have a value
     */
    Formula compile(String text, IntFunction<SourcePosition> place, Predicate<String> known, Functions functions);
}
