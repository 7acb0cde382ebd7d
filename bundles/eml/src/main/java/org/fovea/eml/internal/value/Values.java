package org.fovea.eml.internal.value;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.fovea.api.eml.Shape;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBReader;
import org.locationtech.jts.io.WKBWriter;

/** Reads a value as a number, a time or text, and converts it for saving and for plug-ins. */
public final class Values {
    private Values() {}

    public static @Nullable Quantity number(@Nullable Object value) {
        if (value instanceof String text) {
            BigDecimal number = Quantity.decimal(text);
            return number == null ? null : Quantity.bare(number);
        }
        return value instanceof Quantity quantity ? quantity : null;
    }

    /** For arithmetic, where an instant is a number too. */
    public static @Nullable Quantity operand(@Nullable Object value) {
        Quantity number = number(value);
        Interval time = number == null ? time(value) : null;
        return time != null && time.start() == time.end() ? Quantity.instant(time.end()) : number;
    }

    public static @Nullable Interval time(@Nullable Object value) {
        if (value instanceof String text) {
            Long time = IsoTime.parse(text);
            return time == null ? null : Interval.at(time);
        }
        if (value instanceof Quantity quantity && quantity.isInstant()) {
            return Interval.at(quantity.amount().longValue());
        }
        return value instanceof Interval interval ? interval : null;
    }

    public static String text(Object value) {
        if (value instanceof Quantity quantity) {
            return quantity.text();
        }
        if (value instanceof Interval time) {
            return IsoTime.format(time.start()) + (time.start() == time.end() ? "" : "/" + IsoTime.format(time.end()));
        }
        if (value instanceof Place place) {
            return place.geometry().toText();
        }
        return value instanceof Nil ? "" : value.toString();
    }

    public static boolean isDefined(@Nullable Object value) {
        return value != null && !(value instanceof Nil);
    }

    /** As the package {@code org.fovea.api.eml} has values. */
    public static @Nullable Object toPlugIn(@Nullable Object value) {
        if (value instanceof Quantity quantity) {
            return quantity.isInstant()
                    ? Instant.ofEpochMilli(quantity.amount().longValue())
                    : (Object) quantity.inSeconds().amount().doubleValue();
        }
        if (value instanceof Place place) {
            return place.shape();
        }
        return value == null || value instanceof Nil ? null : value instanceof Boolean ? value : text(value);
    }

    /** For a result of a plug-in, or a field of a stream's event. */
    public static @Nullable Object of(@Nullable Object given) {
        if (given instanceof Long || given instanceof Integer) {
            return Quantity.count(((Number) given).longValue());
        }
        if (given instanceof Number number) {
            return Double.isFinite(number.doubleValue())
                    ? Quantity.bare(BigDecimal.valueOf(number.doubleValue()))
                    : null;
        }
        if (given instanceof Instant time) {
            return Quantity.instant(time.toEpochMilli());
        }
        if (given instanceof Shape shape) {
            return Place.of(shape);
        }
        return given == null || given instanceof Boolean ? given : given.toString();
    }

    /** Plain data that loses nothing. */
    public static Object save(Object value) {
        if (value instanceof Quantity quantity) {
            return List.of(
                    quantity.known() ? "quantity" : "number", quantity.amount().toString(), quantity.unit());
        }
        if (value instanceof Interval time) {
            return List.of("interval", String.valueOf(time.start()), String.valueOf(time.end()));
        }
        if (value instanceof Place place) {
            return List.of("place", WKBWriter.toHex(new WKBWriter().write(place.geometry())), place.system());
        }
        return value instanceof Nil nil ? List.of("nil", nil.reason(), "") : value;
    }

    public static boolean isSavedPlace(Object saved) {
        return saved instanceof List<?> parts && parts.get(0).equals("place");
    }

    public static Object restore(Object saved) {
        if (!(saved instanceof List<?> parts)) {
            return saved;
        }
        String first = (String) parts.get(1);
        String second = (String) parts.get(2);
        return switch ((String) parts.get(0)) {
            case "quantity" -> new Quantity(new BigDecimal(first), second, true);
            case "number" -> new Quantity(new BigDecimal(first), second, false);
            case "interval" -> new Interval(Long.parseLong(first), Long.parseLong(second));
            case "place" -> place(first, second);
            default -> new Nil(first);
        };
    }

    private static Place place(String hex, String system) {
        try {
            return new Place(new WKBReader(Place.FACTORY).read(WKBReader.hexToBytes(hex)), system);
        } catch (ParseException e) {
            throw new IllegalArgumentException("a saved geometry is damaged", e);
        }
    }
}
