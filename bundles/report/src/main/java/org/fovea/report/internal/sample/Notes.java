package org.fovea.report.internal.sample;

import java.util.Locale;

/** Wording for what was thinned out. */
public final class Notes {
    private Notes() {}

    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** As in "Nodes: 10 of 1,000". */
    public static String kept(String what, long kept, long all) {
        return what + ": " + count(kept) + " of " + count(all);
    }
}
