package org.fovea.api.http;

import java.util.Map;

/** A request cannot be served. It becomes the answer {@code {"error": code, "message": ..., "hint": ...}}. */
public final class RequestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final String code;
    private final String hint;
    private final transient Map<String, ?> details;

    /** The code is a stable name for the kind of problem, and the hint says what to do. */
    public RequestException(int status, String code, String message, String hint) {
        this(status, code, message, hint, Map.of());
    }

    /** The details become further members of the answer. */
    public RequestException(int status, String code, String message, String hint, Map<String, ?> details) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
        this.hint = hint;
        this.details = details;
    }

    public static RequestException notFound(String what, String hint) {
        return new RequestException(404, "not-found", "there is no " + what, hint);
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    public String hint() {
        return hint;
    }

    public Map<String, ?> details() {
        return details;
    }
}
