package org.fovea.rules.internal.expression;

import static org.fovea.rules.internal.type.Basic.ANY;
import static org.fovea.rules.internal.type.Basic.BOOLEAN;
import static org.fovea.rules.internal.type.Basic.DURATION;
import static org.fovea.rules.internal.type.Basic.FLOAT;
import static org.fovea.rules.internal.type.Basic.INTEGER;
import static org.fovea.rules.internal.type.Basic.STRING;
import static org.fovea.rules.internal.type.Basic.TIME;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** The functions that every expression may call, by names in any case. Those of fixed types give null for null. */
final class Builtins {
    private static final ValueType LIST = new ValueType.ListOf(ANY);
    private static final Map<String, List<Overload>> FIXED = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private record Overload(ValueType result, List<ValueType> parameters, Function<Call, Object> body) {
        boolean takes(List<Term> arguments) {
            return arguments.size() == parameters.size()
                    && IntStream.range(0, parameters.size())
                            .allMatch(i ->
                                    parameters.get(i).accepts(arguments.get(i).type()));
        }
    }

    /** Arguments that are all there, and of their parameters' types. */
    private record Call(List<?> values) {
        String text(int index) {
            return (String) values.get(index);
        }

        long whole(int index) {
            return (Long) values.get(index);
        }

        double real(int index) {
            return (Double) values.get(index);
        }

        ZonedDateTime local() {
            return ((Instant) values.get(0)).atZone(ZoneId.of(values.size() > 1 ? text(1) : "UTC"));
        }
    }

    static {
        numbers();
        times();
        texts();
    }

    private Builtins() {}

    private static void define(String name, ValueType result, Function<Call, Object> body, ValueType... parameters) {
        FIXED.computeIfAbsent(name, first -> new ArrayList<>()).add(new Overload(result, List.of(parameters), body));
    }

    private static void numbers() {
        define("abs", INTEGER, call -> Math.absExact(call.whole(0)), INTEGER);
        define("abs", FLOAT, call -> Math.abs(call.real(0)), FLOAT);
        define("abs", DURATION, call -> ((Duration) call.values.get(0)).abs(), DURATION);
        define("round", INTEGER, call -> rounded(call, 0, RoundingMode.HALF_UP).longValueExact(), FLOAT);
        define(
                "round",
                FLOAT,
                call -> rounded(call, call.whole(1), RoundingMode.HALF_UP).doubleValue(),
                FLOAT,
                INTEGER);
        define("floor", INTEGER, call -> rounded(call, 0, RoundingMode.FLOOR).longValueExact(), FLOAT);
        define("ceil", INTEGER, call -> rounded(call, 0, RoundingMode.CEILING).longValueExact(), FLOAT);
        define("sqrt", FLOAT, call -> Arithmetic.finite(Math.sqrt(call.real(0))), FLOAT);
        define("log", FLOAT, call -> Arithmetic.finite(StrictMath.log(call.real(0))), FLOAT);
        define("pow", FLOAT, call -> Arithmetic.finite(StrictMath.pow(call.real(0), call.real(1))), FLOAT, FLOAT);
        define("toDouble", FLOAT, call -> converted(FLOAT, call), ANY);
        define("toInteger", INTEGER, call -> converted(INTEGER, call), ANY);
    }

    private static BigDecimal rounded(Call call, long digits, RoundingMode mode) {
        return BigDecimal.valueOf(call.real(0)).setScale((int) Math.max(-20, Math.min(digits, 20)), mode);
    }

    private static Object converted(ValueType type, Call call) {
        return Objects.requireNonNull(Conversion.to(type, call.values.get(0)));
    }

    private static void times() {
        Function<Call, Object> span = call ->
                Arithmetic.apply(Duration.ofSeconds(1), '*', call.real(0) * 3600 + call.real(1) * 60 + call.real(2));
        define("timeSpan", DURATION, span, FLOAT, FLOAT, FLOAT);
        define("toMillis", INTEGER, call -> ((Duration) call.values.get(0)).toMillis(), DURATION);
        define("toMillis", INTEGER, call -> ((Instant) call.values.get(0)).toEpochMilli(), TIME);
        define("toTime", TIME, call -> converted(TIME, call), ANY);
        Function<Call, Object> hour = call -> (long) call.local().getHour();
        Function<Call, Object> weekday =
                call -> call.local().getDayOfWeek().name().toLowerCase(Locale.ROOT);
        define("hour", INTEGER, hour, TIME);
        define("hour", INTEGER, hour, TIME, STRING);
        define("weekday", STRING, weekday, TIME);
        define("weekday", STRING, weekday, TIME, STRING);
    }

    private static void texts() {
        define("toString", STRING, call -> Values.text(call.values.get(0)), ANY);
        define("length", INTEGER, call -> (long) call.text(0).length(), STRING);
        define("lower", STRING, call -> call.text(0).toLowerCase(Locale.ROOT), STRING);
        define("upper", STRING, call -> call.text(0).toUpperCase(Locale.ROOT), STRING);
        define("trim", STRING, call -> call.text(0).strip(), STRING);
        define("indexOf", INTEGER, call -> (long) call.text(0).indexOf(call.text(1)), STRING, STRING);
        define("startsWith", BOOLEAN, call -> call.text(0).startsWith(call.text(1)), STRING, STRING);
        define("endsWith", BOOLEAN, call -> call.text(0).endsWith(call.text(1)), STRING, STRING);
        define("substring", STRING, call -> substring(call, Long.MAX_VALUE), STRING, INTEGER);
        define("substring", STRING, call -> substring(call, call.whole(2)), STRING, INTEGER, INTEGER);
        define("split", new ValueType.ListOf(STRING), Builtins::split, STRING, STRING);
        define("replace", STRING, call -> Values.joined(split(call), call.text(2)), STRING, STRING, STRING);
        define("join", STRING, call -> Values.joined((List<?>) call.values.get(0), call.text(1)), LIST, STRING);
    }

    private static String substring(Call call, long end) {
        String text = call.text(0);
        int to = (int) Math.max(0, Math.min(end, text.length()));
        return text.substring((int) Math.max(0, Math.min(call.whole(1), to)), to);
    }

    private static List<String> split(Call call) {
        return List.of(call.text(0).split(Pattern.quote(call.text(1)), -1));
    }

    private static List<String> names() {
        List<String> names = new ArrayList<>(FIXED.keySet());
        names.addAll(List.of("now", "if", "matches", "extract"));
        names.addAll(Aggregates.NAMES);
        return names;
    }

    static boolean has(String name) {
        return names().stream().anyMatch(name::equalsIgnoreCase);
    }

    static Term call(String name, List<Term> arguments) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (!has(name)) {
            throw Mistake.unknown("function or event type", name, names());
        }
        Term term = switch (lower + "/" + arguments.size()) {
            case "now/0" -> Term.of(TIME, environment -> Instant.ofEpochMilli(environment.time()));
            case "if/3" -> Operators.choice(arguments.get(0), arguments.get(1), arguments.get(2));
            case "matches/2", "extract/2" -> Regexes.term(lower.equals("matches"), arguments.get(0), arguments.get(1));
            default -> Aggregates.NAMES.contains(lower) ? Aggregates.term(lower, arguments) : fixed(name, arguments);
        };
        if (term == null) {
            String hint = FIXED.getOrDefault(name, List.of()).stream()
                    .map(overload -> listed(overload.parameters().stream()))
                    .collect(Collectors.joining(" or "));
            throw new Mistake(
                    "wrong-type",
                    name + " does not take " + listed(arguments.stream().map(Term::type)),
                    hint.isEmpty() ? null : "it takes " + hint);
        }
        return term;
    }

    static String listed(Stream<ValueType> types) {
        return types.map(ValueType::toString).collect(Collectors.joining(", ", "(", ")"));
    }

    private static @Nullable Term fixed(String name, List<Term> arguments) {
        boolean untyped = arguments.stream().anyMatch(argument -> argument.type() == ANY);
        // A value of an unknown type may have a fraction.
        return FIXED.getOrDefault(name, List.of()).stream()
                .filter(overload -> overload.takes(arguments))
                .min(Comparator.comparing(
                        overload -> untyped && !overload.parameters().contains(FLOAT)))
                .map(overload -> bound(overload, arguments))
                .orElse(null);
    }

    private static Term bound(Overload overload, List<Term> arguments) {
        List<Term> converted = IntStream.range(0, arguments.size())
                .mapToObj(i -> arguments.get(i).as(overload.parameters().get(i)))
                .toList();
        return Term.of(overload.result(), environment -> {
            List<@Nullable Object> values = Operators.evaluate(converted, environment);
            return values.contains(null) ? null : overload.body().apply(new Call(values));
        });
    }
}
