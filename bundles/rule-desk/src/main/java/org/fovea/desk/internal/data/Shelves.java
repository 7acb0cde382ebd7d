package org.fovea.desk.internal.data;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Names the ledger's shelves. */
public final class Shelves {
    /** Its number is the version of all that is stored on them. */
    private static final String ROOT = "rules-1/";

    private Shelves() {}

    /** It ends with a slash, so that it is the prefix of no shelf but those below it. */
    public static String named(String... parts) {
        StringJoiner name = new StringJoiner("/", ROOT, "/");
        for (String part : parts) {
            name.add(URLEncoder.encode(part, StandardCharsets.UTF_8));
        }
        return name.toString();
    }

    /** The inverse of {@link #named}. */
    public static List<String> parts(String shelf) {
        return Stream.of(shelf.substring(ROOT.length(), shelf.length() - 1).split("/", -1))
                .map(part -> URLDecoder.decode(part, StandardCharsets.UTF_8))
                .toList();
    }
}
