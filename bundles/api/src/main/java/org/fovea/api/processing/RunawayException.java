package org.fovea.api.processing;

/** A template hung in another process, or kept bringing it down. A server puts the template in quarantine. */
public final class RunawayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String template;
    private final String reason;

    public RunawayException(String template, String reason) {
        super("\"" + template + "\" was given up: " + reason);
        this.template = template;
        this.reason = reason;
    }

    public String template() {
        return template;
    }

    public String reason() {
        return reason;
    }
}
