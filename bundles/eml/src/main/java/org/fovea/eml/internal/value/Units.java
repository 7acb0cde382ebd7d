package org.fovea.eml.internal.value;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts between units as documents name them and base units. */
public final class Units {
    private static final int MAX_CACHED = 2000;
    private static final int MAX_LENGTH = 200;
    private static final Pattern UCUM_ADDRESS = Pattern.compile("(?i)https?://.*/ucum/(?:[\\d.]*/)?(.+)");
    private static final Pattern ADDRESS = Pattern.compile("(?i)urn:.*:([^:]*)|https?://.*[/#]([^/#]*)");
    private static final Map<String, Scale> AS_WRITTEN = Map.of(
            "%", Scale.of("1", "%"),
            "ppm", Scale.of("1", "ppm"),
            "[ppm]", Scale.of("1", "ppm"),
            "[ppb]", Scale.of("0.001", "ppm"));
    private static final Map<String, Optional<Scale>> SCALES = new ConcurrentHashMap<>();

    private Units() {}

    /** The code within a URN or an address. */
    public static String code(String unit) {
        if (unit.indexOf(':') < 0 || unit.length() > MAX_LENGTH) {
            return unit;
        }
        Matcher ucum = UCUM_ADDRESS.matcher(unit);
        Matcher other = ADDRESS.matcher(unit);
        String code = unit;
        if (ucum.matches()) {
            code = ucum.group(1);
        } else if (other.matches()) {
            code = other.group(1) == null ? other.group(2) : other.group(1);
        }
        return code.replaceAll("(?i)%5B", "[")
                .replaceAll("(?i)%5D", "]")
                .replaceAll("(?i)%2F", "/")
                .replace("%25", "%");
    }

    /** A value in an unknown unit, or in none, is kept as it is. */
    public static Quantity toBase(BigDecimal value, String code) {
        Scale scale = scale(code);
        if (scale == null) {
            return new Quantity(value, code, false);
        }
        String base = scale.dimension().toString();
        return new Quantity(scale.toBase(value), base, !base.isEmpty());
    }

    /** The amount in a unit; null if that has another dimension. */
    public static @Nullable BigDecimal express(Quantity quantity, String code) {
        Scale scale = scale(code);
        Quantity given = quantity.inSeconds();
        if (scale == null) {
            return given.amount();
        }
        boolean fits =
                !given.known() || given.dimension().equals(scale.dimension().toString());
        Scale used = given.unit().equals(Quantity.KELVIN_DIFFERENCE) ? Scale.ONE.times(scale, 1) : scale;
        return fits ? used.fromBase(given.amount()) : null;
    }

    public static boolean isKnown(String code) {
        return scale(code) != null;
    }

    private static @Nullable Scale scale(String code) {
        if (code.isEmpty() || code.length() > MAX_LENGTH) {
            return null;
        }
        if (SCALES.size() > MAX_CACHED) {
            SCALES.clear();
        }
        return SCALES.computeIfAbsent(code, Units::look).orElse(null);
    }

    private static Optional<Scale> look(String code) {
        // German gauges add the datum that a level is measured from.
        return Optional.ofNullable(AS_WRITTEN.get(code)).or(() -> Ucum.scale(code.replaceFirst("\\+NH?N$", "")));
    }
}
