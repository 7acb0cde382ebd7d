package org.fovea.templates.internal.mvel;

import java.util.HashSet;
import java.util.List;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.text.Limits;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;

/** One run of a block, as the rewritten code sees it. Public because MVEL calls it by reflection. */
public final class Run {
    static final String NAME = "foveaRun";

    private final List<Overloads> overloads;
    private int statement;
    private int steps;
    private int depth;

    Run(List<Overloads> overloads) {
        this.overloads = overloads;
    }

    /** Notes which statement begins, by its first token. Always true. */
    public boolean at(int token) {
        Interruption.check();
        statement = token;
        if (++steps > Limits.STEPS) {
            throw new TemplateException("this block has run " + Limits.STEPS + " statements without finishing");
        }
        return true;
    }

    /** What a loop goes through. A hash set has no order of its own, so that it gets the natural one. */
    public Object each(@Nullable Object members) {
        if (members == null) {
            throw new TemplateException("cannot loop over null");
        }
        return members.getClass() == HashSet.class ? Values.members(members) : members;
    }

    /** Before a call of one of the block's functions. Gives what {@link #leave} needs. */
    public int enter() {
        if (++depth > Limits.CALL_DEPTH) {
            throw new TemplateException(
                    "calls nest more than " + Limits.CALL_DEPTH + " deep; does a function call itself without end?");
        }
        return statement;
    }

    public @Nullable Object leave(int caller, @Nullable Object result) {
        depth--;
        statement = caller;
        return result;
    }

    public Calculation of(@Nullable Object first) {
        return new Calculation(first);
    }

    public @Nullable Object call1(int site, @Nullable Object first) {
        return overloads.get(site).call(null, first);
    }

    public @Nullable Object call2(int site, @Nullable Object first, @Nullable Object second) {
        return overloads.get(site).call(null, first, second);
    }

    public @Nullable Object send1(@Nullable Object receiver, String method, @Nullable Object first) {
        return Overloads.of(receiver, method, 1).call(receiver, first);
    }

    public @Nullable Object send2(
            @Nullable Object receiver, String method, @Nullable Object first, @Nullable Object second) {
        return Overloads.of(receiver, method, 2).call(receiver, first, second);
    }

    int statement() {
        return statement;
    }
}
