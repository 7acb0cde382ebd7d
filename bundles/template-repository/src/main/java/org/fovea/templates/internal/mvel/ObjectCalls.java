package org.fovea.templates.internal.mvel;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.fovea.templates.internal.text.Code;
import org.jspecify.annotations.Nullable;

/**
 * Finds an expression's calls of the methods that lists and texts overload, such as {@code list.remove(x)}, and has
 * {@link Overloads} choose among them. MVEL would keep its first choice, so that a result could depend on earlier runs.
 */
final class ObjectCalls {
    private static final Set<String> OVERLOADED = Set.of("remove", "indexOf", "lastIndexOf", "replace", "append");

    private final Map<Integer, String> beforeReceiver = new HashMap<>();
    private final Map<Integer, String> insteadOfName = new HashMap<>();

    ObjectCalls(Code code, NameCheck names, int from, int to) {
        for (int dot = from + 1; dot + 2 < to; dot++) {
            if (!code.has(dot, ".") || !code.get(dot + 1).isIn(OVERLOADED) || !code.has(dot + 2, "(")) {
                continue;
            }
            int arity = names.arity(dot + 2);
            int receiver = receiver(code, dot, from);
            if (receiver >= from && (arity == 1 || arity == 2)) {
                // A later call in a chain encloses the earlier ones.
                beforeReceiver.merge(receiver, Run.NAME + ".send" + arity + "(", (inner, outer) -> outer + inner);
                insteadOfName.put(dot, ", \"" + code.get(dot + 1).text() + "\", ");
            }
        }
    }

    String before(int at) {
        return beforeReceiver.getOrDefault(at, "");
    }

    /** What replaces a dot, the method's name and the opening bracket; null if the call stays as it is. */
    @Nullable
    String instead(int dot) {
        return insteadOfName.get(dot);
    }

    /** Where the operand before a dot begins; -1 for a class, and for forms that only MVEL can follow. */
    private static int receiver(Code code, int dot, int from) {
        if (code.get(dot - 1).isWord()
                && Character.isUpperCase(code.get(dot - 1).text().charAt(0))) {
            return -1;
        }
        int at = dot - 1;
        while (at >= from && !code.has(at, "}") && !code.has(at, ">") && !code.has(at - 1, ".?")) {
            int first = code.get(at).closes() ? code.partner(at) : at;
            boolean indexes = code.has(first, "[") && Words.endsOperand(code, first - 1);
            boolean calls = code.has(first, "(") && (Words.isName(code, first - 1) || code.has(first - 1, ">"));
            if (first > from && (indexes || calls)) {
                at = first - 1;
            } else if (code.isMember(first)) {
                at = first - 2;
            } else if (code.has(first - 1, "?") && !Words.endsOperand(code, first - 2)) {
                return -1;
            } else {
                return code.has(first - 1, "new") ? first - 1 : first;
            }
        }
        return -1;
    }
}
