package org.fovea.templates.internal.parser;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.text.Code;

/** Plans a look at the thread's interrupt at the top of each loop and function in DRL. No line moves. */
public final class InterruptChecks {
    private static final String TYPE = Interruption.class.getName();

    private final Code code;
    private final Map<Integer, String> after = new TreeMap<>();
    private final Set<Integer> endsOfDo = new HashSet<>();

    private InterruptChecks(Code code) {
        this.code = code;
        IntStream.range(0, code.size()).filter(at -> !code.isMember(at)).forEach(this::plan);
    }

    /** What to put after which token. */
    static Map<Integer, String> in(Code code) {
        return new InterruptChecks(code).after;
    }

    /** The code with its checks. */
    public static Snippet added(Code code) {
        Snippet source = code.source();
        Snippet.Builder checked = source.rewrite();
        int done = 0;
        for (Map.Entry<Integer, String> check : in(code).entrySet()) {
            int end = code.get(check.getKey()).end();
            checked.append(source.slice(done, end)).append(check.getValue());
            done = end;
        }
        return done == 0
                ? source
                : checked.append(source.slice(done, source.text().length())).build();
    }

    private void plan(int at) {
        if (code.has(at, "do") && !code.has(at + 1, "[")) {
            checkBodyAfter(at);
            IntStream.range(at, code.size())
                    .filter(end -> endsDo(end) && code.enclosing(end) == code.enclosing(at) && !endsOfDo.contains(end))
                    .findFirst()
                    .ifPresent(endsOfDo::add);
        } else if ((code.has(at, "for", "(") || code.has(at, "while", "(")) && !endsOfDo.contains(at)) {
            checkBodyAfter(code.partner(at + 1));
        } else if (code.has(at, "function") && code.enclosing(at) < 0 && !code.has(at - 1, "import")) {
            IntStream.range(at, code.size())
                    .filter(end -> code.has(end, ")", "{"))
                    .findFirst()
                    .ifPresent(this::checkBodyAfter);
        }
    }

    private boolean endsDo(int at) {
        return code.has(at, "while", "(") && (code.has(at - 1, "}") || code.has(at - 1, ";"));
    }

    /** A check in the condition would change what Java holds to be reachable after {@code while (true)}. */
    private void checkBodyAfter(int head) {
        if (code.has(head + 1, "{")) {
            after.put(head + 1, " " + TYPE + ".check();");
        } else {
            after.put(head, " if (" + TYPE + ".isPending()) { throw new " + TYPE + "(); } else ");
        }
    }
}
