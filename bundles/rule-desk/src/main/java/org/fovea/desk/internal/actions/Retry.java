package org.fovea.desk.internal.actions;

import java.time.Duration;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;

/**
 * How the tries at a channel's first action have gone.
 *
 * @param due when the next one is, in Unix milliseconds
 */
public record Retry(long attempts, long due, String error) {
    private static final int MOST_DOUBLINGS = 20;

    /** The pauses between tries, which double from the first to the longest. */
    public record Backoff(Duration first, Duration longest) {
        public static final Backoff USUAL = new Backoff(Duration.ofSeconds(1), Duration.ofMinutes(5));

        long millisAfter(long attempts) {
            return Math.min(longest.toMillis(), first.toMillis() << Math.min(attempts - 1, MOST_DOUBLINGS));
        }
    }

    static Retry parse(String text) {
        Fields stored = Json.read(text);
        return new Retry(stored.number("attempts"), stored.number("due"), stored.text("error"));
    }

    String text() {
        return Json.write(Json.object("attempts", attempts, "due", due, "error", error));
    }
}
