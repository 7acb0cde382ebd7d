package org.fovea.learning.internal.shared;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The local names of nodes and measurements. */
public final class LocalNames {
    private static final Pattern QUALIFIED = Pattern.compile("<?\\p{L}[\\w.-]*+:(?:\\S*[#/:])?([^\\s#/:>]++)>?");

    private LocalNames() {}

    /** The last part of a prefixed name or an IRI. Other text stays as it is. */
    public static String of(String name) {
        Matcher parts = QUALIFIED.matcher(name);
        return parts.matches() ? parts.group(1) : name;
    }
}
