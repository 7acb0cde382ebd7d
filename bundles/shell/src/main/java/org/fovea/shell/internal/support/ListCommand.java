package org.fovea.shell.internal.support;

import java.util.List;
import java.util.function.LongFunction;
import org.apache.karaf.shell.api.action.Option;

/** A command whose table could be long. */
public abstract class ListCommand extends TableCommand {
    private static final int MOST = 100_000;

    @Option(name = "--limit", aliases = "-n", description = "The most rows to show", valueToShowInHelp = "50")
    private String limit = "50";

    protected final int limit() {
        return (int) Inputs.number("--limit", limit, 1, MOST);
    }

    /**
     * The number after which the last {@link #limit} entries of a list lie, found by bisection.
     *
     * @param firstAfter the first entry after a number, if there is one
     */
    protected final long tail(LongFunction<List<?>> firstAfter) {
        long low = 0;
        long high = 1L << 48;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (firstAfter.apply(middle).isEmpty()) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return Math.max(0, low - limit());
    }
}
