package org.fovea.flink.link;

import java.io.IOException;
import java.net.UnknownHostException;

/** A failure whose message is written for the user. */
public final class Explained extends IOException {
    private static final long serialVersionUID = 1;
    private static final int MOST_CAUSES = 32;
    private static final int LONGEST = 500;

    public Explained(String message) {
        super(message);
    }

    /** What lies at the bottom of a failure, in one line. */
    public static String reason(Throwable failure) {
        Throwable root = failure;
        for (int depth = 0; root.getCause() != null && depth < MOST_CAUSES; depth++) {
            root = root.getCause();
        }
        if (root instanceof UnknownHostException) {
            return "the host is unknown";
        }
        return reason(root.getMessage() == null ? root.toString() : root.getMessage());
    }

    /** The same of a stack trace, which is how Flink's REST interface reports failures. */
    public static String reason(String trace) {
        String line = trace.replaceFirst("(?s).*\nCaused by: ", "")
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^([\\w.$]+(Exception|Explained|Throwable): )+", "");
        return line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
    }
}
