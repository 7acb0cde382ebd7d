package org.fovea.cli.internal.run;

import java.time.Duration;
import java.util.stream.Stream;
import org.fovea.api.model.Instants;
import org.fovea.api.model.Times;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Readers of option values that several options share. */
final class Converters {
    private Converters() {}

    /** A whole number from 1. */
    static final class Positive implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("0*[1-9][0-9]{0,8}")) {
                throw new TypeConversionException(
                        "expected a whole number from 1 to 999999999, but got '" + text + "'");
            }
            return Integer.valueOf(text);
        }
    }

    /** A duration as templates write it. */
    static final class Span implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return Times.duration(text)
                    .filter(duration -> !duration.isZero())
                    .orElseThrow(() -> new TypeConversionException(
                            "expected a duration such as 90s, 30m or 2h, but got '" + text + "'"));
        }
    }

    /** An event time, in milliseconds. */
    static final class Moment implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return Instants.parse(text.strip())
                    .orElseThrow(() -> new TypeConversionException(
                            "expected a time in Unix seconds or ISO 8601, but got '" + text + "'"));
        }
    }

    /** How events count. */
    enum Ordering {
        TIME,
        ARRIVAL
    }

    /** An ordering, in any case. */
    static final class Order implements ITypeConverter<Ordering> {
        @Override
        public Ordering convert(String text) {
            return Stream.of(Ordering.values())
                    .filter(order -> order.name().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("expected time or arrival, but got '" + text + "'"));
        }
    }
}
