package org.fovea.templates.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.fovea.api.source.Snippet;
import org.fovea.api.template.Variables;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;
import org.fovea.templates.internal.text.Placeholder;
import org.fovea.templates.internal.text.Token;

/**
 * A use of a {@code $$} variable in embedded code.
 *
 * @param at its name
 */
record Access(Snippet at, String name, Mode mode, Via via) {
    private static final Set<String> UPDATES = Set.of("+=", "-=", "*=", "/=", "%=", "++", "--");
    private static final Set<String> WRITERS =
            Set.of("set", "addToSet", "put", "putIfAbsent", "merge", "compute", "computeIfAbsent", "replace");
    private static final Set<String> GUARDS = Set.of("has", "containsKey", "getOrDefault");
    private static final Set<String> CONTEXTS = Set.of("CONTEXT", Variables.CONTEXT_A, Variables.CONTEXT_B);

    enum Mode {
        READ,
        WRITE,
        /** Reads, then writes. */
        UPDATE,
        /** Asks whether it is set. */
        GUARD
    }

    enum Via {
        OWN,
        CONTEXT_A,
        CONTEXT_B
    }

    /** By name, through a context's methods, and through the placeholders of queries. */
    static List<Access> inScript(Code code) {
        List<Access> found = inRule(code);
        for (int i = 0; i < code.size(); i++) {
            Token token = code.get(i);
            if (token.isVariable() && (!code.isMember(i) || code.get(i - 2).isIn(CONTEXTS))) {
                Via via = code.isMember(i) ? via(code.get(i - 2).text()) : Via.OWN;
                found.add(new Access(code.at(i), token.text(), mode(code, i - 1, i + 1), via));
            } else if (token.isString()
                    && code.has(i - 1, "[")
                    && code.has(i + 1, "]")
                    && code.get(i - 2).isIn(CONTEXTS)) {
                found.add(new Access(
                        code.contentAt(i),
                        token.content(),
                        mode(code, i - 3, i + 2),
                        via(code.get(i - 2).text())));
            }
        }
        for (Call call : Call.in(code)) {
            if (call.isQuery() && call.hasOneLiteralArgument()) {
                found.addAll(inQuery(call.literalArgument()));
            }
        }
        return found;
    }

    /** Through a context's methods. A write counts whatever the receiver is called, since a context may be handed on. */
    static List<Access> inRule(Code code) {
        List<Access> found = new ArrayList<>();
        for (Call call : Call.in(code)) {
            String name = call.hasLiteralArgument() ? call.literalArgument().text() : "{";
            boolean onContext = CONTEXTS.contains(call.receiver());
            if (name.contains("{") || !(onContext || name.startsWith("$$"))) {
                continue;
            }
            Via via = via(call.receiver());
            if (WRITERS.contains(call.method())) {
                found.add(new Access(call.literalArgument(), name, onContext ? Mode.WRITE : Mode.GUARD, via));
            } else if (onContext && (call.method().equals("get") || GUARDS.contains(call.method()))) {
                found.add(new Access(
                        call.literalArgument(), name, call.method().equals("get") ? Mode.READ : Mode.GUARD, via));
            }
        }
        return found;
    }

    static List<Access> inQuery(Snippet query) {
        String withoutComments = query.text().replaceAll("(?m)(?<=^|\\s)#.*+$", "");
        return Placeholder.in(query, new Diagnostics()).stream()
                .filter(placeholder ->
                        withoutComments.contains(placeholder.source().text()))
                .map(placeholder -> read(placeholder.source(), placeholder.variable()))
                .toList();
    }

    static Access read(Snippet at, String name) {
        return new Access(at, name, Mode.READ, Via.OWN);
    }

    /** Whether the code sets variables whose names it works out as it runs. */
    static boolean writesUnnamed(Code code) {
        return Call.in(code).stream()
                .filter(call -> CONTEXTS.contains(call.receiver()))
                .anyMatch(call -> call.method().equals("putAll")
                        || (WRITERS.contains(call.method())
                                && (!call.hasLiteralArgument()
                                        || call.literalArgument().text().contains("{"))));
    }

    boolean reads() {
        return mode == Mode.READ || mode == Mode.UPDATE;
    }

    boolean writes() {
        return mode == Mode.WRITE || mode == Mode.UPDATE;
    }

    private static Mode mode(Code code, int before, int after) {
        Token next = code.get(after);
        int open = code.enclosing(before + 1);
        boolean loopVariable =
                next.is(":") && after - open <= 3 && (code.has(open - 1, "foreach") || code.has(open - 1, "for"));
        if (next.is("=") || loopVariable) {
            return Mode.WRITE;
        }
        if (code.has(before, "isdef")
                || code.has(before - 1, "isdef", "(")
                || code.has(open - 2, "def")
                || code.has(open - 1, "def")) {
            return Mode.GUARD;
        }
        return next.isIn(UPDATES) || code.has(before, "++") || code.has(before, "--") ? Mode.UPDATE : Mode.READ;
    }

    private static Via via(String receiver) {
        return switch (receiver) {
            case Variables.CONTEXT_A -> Via.CONTEXT_A;
            case Variables.CONTEXT_B -> Via.CONTEXT_B;
            default -> Via.OWN;
        };
    }
}
