package org.fovea.templates.internal.text;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.Snippet;

/** Puts its class before each library function that is called by its name alone. */
public final class BareCalls {
    private BareCalls() {}

    /**
     * The same instance if there is no such call.
     *
     * @param own whether the template defines a name outside this code; its own functions win
     */
    public static Code qualified(Code code, Functions functions, Predicate<String> own) {
        Snippet source = code.source();
        Snippet.Builder out = source.rewrite();
        int done = 0;
        boolean changed = false;
        for (int at = 0; code.isWellFormed() && at < code.size(); at++) {
            Token name = code.get(at);
            Class<?> owner = code.has(at + 1, "(") && !code.isMember(at) ? functions.ownerOf(name.text()) : null;
            if (owner != null && !own.test(name.text()) && !defines(code, name.text())) {
                out.append(source.slice(done, name.start())).append(owner.getSimpleName() + ".");
                done = name.start();
                changed = true;
            }
        }
        return changed
                ? Code.scan(
                        out.append(source.slice(done, source.text().length())).build(), new Diagnostics())
                : code;
    }

    private static boolean defines(Code code, String name) {
        return IntStream.range(0, code.size())
                .filter(at -> code.has(at, name))
                .anyMatch(at -> code.has(at - 1, "def")
                        || code.has(at - 1, "function")
                        || code.has(at + 1, "=", "def")
                        || isImported(code, at));
    }

    private static boolean isImported(Code code, int at) {
        int first = at;
        while (code.has(first - 1, ".")) {
            first -= 2;
        }
        return code.get(first - 1).text().matches("import|import_static|static");
    }
}
