package org.fovea.knowledge.internal.graph;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;

/** Turns any text into the last part of an IRI, and back. */
public final class Iris {
    private static final String FORBIDDEN = "<>\"{}|\\^`%#[]";
    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final HexFormat ESCAPES = HexFormat.of().withPrefix("%").withUpperCase();

    private Iris() {}

    /** What follows the {@code #}, or else the last slash or colon, without escapes. */
    public static String localName(String iri) {
        int hash = iri.indexOf('#');
        int slash = iri.lastIndexOf('/');
        return decode(iri.substring(1 + (hash >= 0 ? hash : slash >= 0 ? slash : iri.lastIndexOf(':'))));
    }

    public static String encode(String text) {
        StringBuilder encoded = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || Character.isSpaceChar(c) || FORBIDDEN.indexOf(c) >= 0) {
                ESCAPES.formatHex(encoded, String.valueOf(c).getBytes(StandardCharsets.UTF_8));
            } else {
                encoded.append(c);
            }
        }
        return encoded.toString();
    }

    /** Text whose percent signs are not all escapes stays as it is. */
    public static String decode(String text) {
        if (text.indexOf('%') < 0 || BROKEN_ESCAPE.matcher(text).find()) {
            return text;
        }
        return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** Text to order nodes by where no prefixes are at hand. */
    public static String sortKey(Node node) {
        return node.isURI() ? node.getURI() : node.toString();
    }
}
