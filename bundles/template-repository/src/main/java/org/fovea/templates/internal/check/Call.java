package org.fovea.templates.internal.check;

import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.text.Code;

/**
 * A call of a method in embedded code.
 *
 * @param index of the method's name
 */
record Call(Code code, int index) {
    static List<Call> in(Code code) {
        return IntStream.range(0, code.size())
                .filter(i -> code.get(i).isWord() && code.has(i + 1, "("))
                .mapToObj(i -> new Call(code, i))
                .toList();
    }

    String method() {
        return code.get(index).text();
    }

    /** The token before the dot; empty for a bare call. */
    String receiver() {
        return code.isMember(index) ? code.get(index - 2).text() : "";
    }

    Snippet at() {
        return code.at(index);
    }

    boolean isOnContext(String... methods) {
        return receiver().equals("CONTEXT") && List.of(methods).contains(method());
    }

    /** Also in the bare spelling that rules use. */
    boolean publishes(String method) {
        return method().equals(method) && (receiver().isEmpty() || receiver().equals("CONTEXT"));
    }

    boolean usesModel() {
        return code.isBareModelCall(index) || (receiver().equals("CONTEXT") && ModelCalls.NAMES.contains(method()));
    }

    boolean isQuery() {
        return isOnContext("querySet", "queryScalar");
    }

    /** Whether the first argument is one string. */
    boolean hasLiteralArgument() {
        return code.get(index + 2).isString() && code.isWholeArgument(index + 2);
    }

    Snippet literalArgument() {
        return code.contentAt(index + 2);
    }

    boolean hasOneLiteralArgument() {
        return hasLiteralArgument() && code.has(index + 3, ")");
    }
}
