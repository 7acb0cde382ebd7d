package org.fovea.web.internal.http;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.api.source.Spelling;

/** A request cannot be served. It becomes an answer in JSON that says why, and what to do. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 80;

    private final int status;
    private final String code;
    private final String hint;
    private final transient Map<String, String> headers = new LinkedHashMap<>();

    /** The code is a stable name for the kind of problem. */
    public Problem(int status, String code, String message, String hint) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
        this.hint = hint;
    }

    public static Problem notFound(String what, String hint) {
        return new Problem(404, "not-found", "there is no " + what, hint);
    }

    /** For a request that changed nothing and may succeed later. */
    public static Problem tryAgain(int status, String code, String message, int seconds) {
        return new Problem(status, code, message, "send the same request again in " + seconds + " s")
                .header("Retry-After", Integer.toString(seconds));
    }

    /** A user's text, cut to fit in a message. */
    public static String quote(String text) {
        return "\"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
    }

    /** What was probably meant, or else all that could be. */
    static String choices(String given, Collection<String> known) {
        if (known.isEmpty()) {
            return "this route takes none";
        }
        String guess = given.length() > LONGEST_QUOTE ? null : Spelling.didYouMean(given, known);
        return guess != null ? guess : "use one of: " + String.join(", ", known);
    }

    Problem header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    public Json json() {
        return new Json().with("error", code).with("message", getMessage()).with("hint", hint);
    }

    Reply reply() {
        Reply reply = Reply.json(status, json());
        headers.forEach(reply::header);
        return reply;
    }
}
