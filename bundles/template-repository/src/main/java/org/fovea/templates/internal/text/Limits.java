package org.fovea.templates.internal.text;

/** How large a template may be. The language reference lists these. */
public final class Limits {
    public static final int CHARACTERS = 500_000;
    /** Of the template itself, and of each piece of embedded code. */
    public static final int TOKENS = 20_000;
    /** Of blocks, and of brackets in embedded code. */
    public static final int NESTING = 32;

    public static final int RULES = 200;
    public static final int DIAGNOSTICS = 100;
    /** Statements that one run of an MVEL block may execute. */
    public static final int STEPS = 10_000_000;
    /** Of calls of functions that an MVEL block defines. */
    public static final int CALL_DEPTH = 100;
    /** Compiled forms that are kept of one rule. */
    public static final int VARIANTS = 256;

    private Limits() {}
}
