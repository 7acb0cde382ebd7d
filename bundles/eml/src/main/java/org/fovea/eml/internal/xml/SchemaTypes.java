package org.fovea.eml.internal.xml;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.model.Times;

/** Reads the simple types of XML Schema, and refuses anything else at its element. */
public final class SchemaTypes {
    private static final String PART = "(?:(\\d{1,15}(?:[.,]\\d{1,15})?)%s)?";
    private static final Pattern DURATION = Pattern.compile("P(?=.)" + part("Y") + part("M") + part("W") + part("D")
            + "(?:T(?=.)" + part("H") + part("M") + part("S") + ")?");
    private static final long[] SECONDS = {365 * 86_400, 30 * 86_400, 7 * 86_400, 86_400, 3600, 60, 1};

    private SchemaTypes() {}

    private static String part(String letter) {
        return PART.replace("%s", letter);
    }

    public static boolean bool(Element at, String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw at.error("bad-value", Element.quote(text) + " is neither true nor false");
        };
    }

    public static boolean flag(Element element, String attribute, boolean otherwise) {
        return element.attribute(attribute).map(text -> bool(element, text)).orElse(otherwise);
    }

    public static int integer(Element at, String text, int least, int most) {
        if (!text.matches("[+-]?\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw at.error("bad-value", Element.quote(text) + " is not a whole number from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    /** In milliseconds, and at least one. */
    public static long duration(Element at, String text) {
        return duration(text)
                .filter(millis -> millis > 0)
                .orElseThrow(() -> at.error(
                        "bad-value", Element.quote(text) + " is not a duration of 1 ms or more, such as PT10S"));
    }

    /** A month has 30 days, and a year 365. */
    public static Optional<Long> duration(String text) {
        Matcher parts = DURATION.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        BigDecimal millis = BigDecimal.ZERO;
        for (int i = 0; i < SECONDS.length; i++) {
            String amount = parts.group(i + 1);
            if (amount != null) {
                millis = millis.add(
                        new BigDecimal(amount.replace(',', '.')).multiply(BigDecimal.valueOf(SECONDS[i] * 1000)));
            }
        }
        return millis.compareTo(BigDecimal.valueOf(Times.LIMIT)) > 0
                ? Optional.empty()
                : Optional.of(millis.longValue());
    }
}
