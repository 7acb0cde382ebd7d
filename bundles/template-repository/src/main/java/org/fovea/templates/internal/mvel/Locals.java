package org.fovea.templates.internal.mvel;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.fovea.api.template.Variables;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Token;

/** The names that a block defines itself. */
final class Locals {
    private static final Set<String> FUNCTION = Set.of("def", "function");
    private static final Set<String> LOOP = Set.of("for", "foreach");

    private final Set<String> functions = new HashSet<>();
    private final Set<String> all = new TreeSet<>();
    private final Set<String> shared = new HashSet<>(Set.of(Variables.CONTEXT_A, Variables.CONTEXT_B));

    Locals(Code code) {
        Set<String> tested = new HashSet<>();
        for (int i = 0; i < code.size(); i++) {
            Token token = code.get(i);
            if (!Words.isName(code, i) || code.isMember(i)) {
                continue;
            }
            int open = code.enclosing(i);
            boolean assigned = code.has(i + 1, "=") || isDeclared(code, i);
            boolean parameter = code.get(open).is("(")
                    && (code.get(open - 1).isIn(FUNCTION) || code.get(open - 2).isIn(FUNCTION));
            boolean element = code.has(i + 1, ":") && code.get(open - 1).isIn(LOOP);
            if (token.isVariable() || (assigned && !element && !parameter && !inFunction(code, i))) {
                shared.add(token.text());
            }
            if (code.get(i - 1).isIn(FUNCTION)) {
                functions.add(token.text());
            }
            if (code.has(i - 1, "isdef")) {
                tested.add(token.text());
            }
            if (assigned || parameter || element || code.get(i - 1).isIn(FUNCTION) || code.has(i - 1, "isdef")) {
                all.add(token.text());
            }
        }
        shared.removeIf(name -> tested.contains(name) && !name.startsWith("$$"));
    }

    Set<String> functions() {
        return functions;
    }

    Set<String> all() {
        return all;
    }

    /** The context's variables, and those assigned outside functions: one variable each, for all of the block. */
    Set<String> shared() {
        return shared;
    }

    private static boolean isDeclared(Code code, int index) {
        boolean afterType = !code.get(index).startsLine() && Words.isName(code, index - 1) && code.has(index + 1, ";");
        return afterType || code.has(index - 1, "var");
    }

    static boolean inFunction(Code code, int index) {
        for (int open = code.enclosing(index); open >= 0; open = code.enclosing(open)) {
            int header = code.get(open - 1).is(")") ? code.partner(open - 1) : open;
            if (code.get(open).is("{")
                    && (code.get(header - 1).isIn(FUNCTION)
                            || code.get(header - 2).isIn(FUNCTION))) {
                return true;
            }
        }
        return false;
    }
}
