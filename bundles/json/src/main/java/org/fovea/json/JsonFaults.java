package org.fovea.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.regex.Pattern;

/** Words a parser's complaint for the author of the text. */
public final class JsonFaults {
    /** What Jackson adds for programmers. */
    private static final Pattern ADVICE = Pattern.compile("(?s)((: was expecting)? \\(JSON String|: maybe a|: enable `"
            + "| ?\\((start marker|for \\w+ starting) at|\\n).*| \\(code [^)]*\\)|, from `[^`]*`");

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private JsonFaults() {}

    /** One line, without the fault's own place. */
    public static String cause(JsonProcessingException fault) {
        String message = fault.getOriginalMessage();
        return message.startsWith("Unexpected end-of-input")
                ? "the text ends too early"
                : CONTROL.matcher(ADVICE.matcher(message).replaceAll("")).replaceAll("?");
    }
}
