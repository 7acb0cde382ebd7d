package org.fovea.api.engine;

/** An engine declines a rule. The message tells the user which construct it lacks. */
public final class UnsupportedRuleException extends Exception {
    private static final long serialVersionUID = 1;

    public UnsupportedRuleException(String reason) {
        super(reason);
    }
}
