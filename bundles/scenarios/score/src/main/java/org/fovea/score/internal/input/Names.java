package org.fovea.score.internal.input;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets a reference say {@code leaf4} where a result says {@code node:leaf4}. */
public final class Names {
    private static final Pattern IRI = Pattern.compile("<[^#]*[#/]([^#]+)>");
    private static final Pattern PREFIXES = Pattern.compile("^(?:[A-Za-z][\\w.-]*:)++(?=.)");
    private static final Pattern LONE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    private Names() {}

    /** A node's name without its namespace and escapes. */
    public static String local(String node) {
        Matcher iri = IRI.matcher(node);
        String escaped =
                LONE_PERCENT.matcher(iri.matches() ? iri.group(1) : node).replaceAll("%25");
        String plain = URLDecoder.decode(escaped.replace("+", "%2B"), StandardCharsets.UTF_8);
        return PREFIXES.matcher(plain).replaceFirst("");
    }
}
