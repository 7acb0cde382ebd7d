package org.fovea.api.knowledge;

import java.util.Map;
import java.util.regex.Pattern;

/**
 * Where a dataset is and how to read it, as the user typed it. Both parts may hold secrets.
 *
 * @param settings those that docs/knowledge.md lists; the same in the URL's query take precedence
 */
public record KnowledgeServer(String url, Map<String, String> settings) {
    private static final Pattern SCHEME = Pattern.compile("(?i)\\s*https?://");

    public KnowledgeServer {
        settings = Map.copyOf(settings);
    }

    /** Whether a user's text names a server rather than a file. */
    public static boolean isUrl(String text) {
        return SCHEME.matcher(text).lookingAt();
    }

    @Override
    public String toString() {
        return "a knowledge server";
    }
}
