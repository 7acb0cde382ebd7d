package org.fovea.kernel.internal;

import java.util.List;
import java.util.Set;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.WindowFunction;
import org.fovea.api.model.Window;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.fovea.windows.internal.StandardWindowFunctions;

/** Makes rule sources from text, in which {@code @0} names slot 0 and {@code #0} argument 0. */
final class Rules {
    static final int SLOTS = 3;
    static final List<Class<?>> ARGUMENTS =
            List.of(Double.class, Integer.class, Long.class, String.class, Boolean.class, Set.class);
    static final Functions FUNCTIONS = new Functions(List.of(new StandardWindowFunctions(), new Brittle()));

    private Rules() {}

    static RuleSource source(String body) {
        return source("", body, false);
    }

    static RuleSource source(String prefix, String body, boolean endless) {
        String plain = body.replaceAll("@(\\d)", "from entry-point \"slot$1\"").replaceAll("#(\\d)", "foveaArgument$1");
        SourceFile file = new SourceFile("test.sptl", prefix + "\n" + plain);
        return new RuleSource(
                Snippet.of(file, 0, prefix.length()),
                Snippet.of(file, prefix.length() + 1, file.text().length()),
                SLOTS,
                ARGUMENTS,
                endless,
                FUNCTIONS);
    }

    /** The same rule, with all its conditions reading the only slot. */
    static RuleSource onOneSlot(RuleSource source) {
        RuleSource moved = source(source.prefix().text(), source.body().text().replaceAll("slot\\d", "slot0"), false);
        return new RuleSource(moved.prefix(), moved.body(), 1, ARGUMENTS, source.endless(), FUNCTIONS);
    }

    /** A library whose function throws on a negative reading. */
    private static final class Brittle implements FunctionLibrary, WindowFunction {
        @Override
        public List<WindowFunction> windowFunctions() {
            return List.of(this);
        }

        @Override
        public String name() {
            return "brittle";
        }

        @Override
        public double apply(Window window) {
            if (window.value(0) < 0) {
                throw new IllegalArgumentException("negative reading " + window.value(0));
            }
            return window.value(0);
        }
    }
}
