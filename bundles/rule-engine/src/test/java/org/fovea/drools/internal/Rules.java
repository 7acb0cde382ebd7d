package org.fovea.drools.internal;

import java.util.List;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.windows.internal.StandardWindowFunctions;

/** Compiles rules for tests. In their text {@code @0} stands for {@code from entry-point "slot0"}. */
public final class Rules {
    public static final Functions FUNCTIONS = new Functions(List.of(new StandardWindowFunctions()));
    private static final DroolsEngine ENGINE = new DroolsEngine();

    private Rules() {}

    /** A rule of phase 3. */
    public static CompiledRule rule(String body, Class<?>... arguments) {
        return compile(prefix(""), body, false, arguments);
    }

    /** A rule of phase 1. */
    public static CompiledRule endless(String body) {
        return compile(prefix(""), body, true);
    }

    public static CompiledRule compile(Snippet prefix, String body, boolean endless, Class<?>... arguments) {
        String drl = body.replaceAll("@(\\d)", "from entry-point \"slot$1\"");
        Snippet snippet = Snippet.of(new SourceFile("rule", drl));
        return ENGINE.compile(new RuleSource(prefix, snippet, 2, List.of(arguments), endless, FUNCTIONS));
    }

    public static Snippet prefix(String text) {
        return Snippet.of(new SourceFile("prefix", text));
    }

    /** A rule that publishes an expression for each match. */
    public static String publishing(String conditions, String expression) {
        return "when " + conditions + " then CONTEXT.publish(" + expression + "); end";
    }
}
