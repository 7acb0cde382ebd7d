package org.fovea.templates.internal.rules;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.model.Area;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.syntax.RuleText;
import org.fovea.templates.internal.text.Values;
import org.jspecify.annotations.Nullable;

/** Chooses the types that a rule's arguments are compiled for, and fits values to them. */
final class ArgumentTypes {
    /** What to try where a guess does not compile. */
    static final List<Class<?>> ALTERNATIVES = List.of(
            Double.class,
            String.class,
            Integer.class,
            Long.class,
            Boolean.class,
            Collection.class,
            List.class,
            Map.class,
            Object.class);

    /** Stands for a value that the type cannot hold. */
    static final Object MISFIT = new Object();

    private ArgumentTypes() {}

    /** The type, if there is no doubt about it. */
    static @Nullable Class<?> known(RuleText.Use use, Holds holds, @Nullable Object parameter) {
        if (isText(use)) {
            return String.class;
        }
        if (parameter != null) {
            return parameter.getClass();
        }
        return switch (holds) {
            case NODE -> String.class;
            case NODES -> isSingle(use) ? null : Set.class;
            case LIST -> List.class;
            case COUNT -> Integer.class;
            case FRAME -> TimeFrame.class;
            default -> null;
        };
    }

    static Class<?> guess(RuleText.Use use, Holds holds) {
        boolean many = holds == Holds.ANSWER || holds == Holds.NODES;
        return switch (use) {
            case NUMBER -> Double.class;
            case TEXT -> String.class;
            case TRUTH -> Boolean.class;
            case COLLECTION, RECEIVER -> many ? Set.class : Collection.class;
            case UNKNOWN -> Double.class;
            default -> Object.class;
        };
    }

    /** The value as its use needs it: where one value is needed, a set of one stands for its member. */
    static @Nullable Object prepare(RuleText.Argument argument, @Nullable Object value, Class<?> type) {
        RuleText.Use use = argument.use();
        boolean scalarType = type != Object.class && !type.isInterface();
        Object single = isSingle(use) || scalarType ? Values.unwrap(value) : value;
        if (isSingle(use) && use != RuleText.Use.SCALAR && single instanceof Collection<?>) {
            throw new TemplateException(
                    argument.variable() + " must hold one value here, but it is " + Values.describe(value));
        }
        if (single == null
                && (use == RuleText.Use.NUMBER || use == RuleText.Use.TRUTH || use == RuleText.Use.BINDING)) {
            throw new TemplateException(argument.variable() + " is null, but the rule needs a value here");
        }
        if (use == RuleText.Use.COLLECTION && type.isInterface() && single instanceof String node) {
            return Area.of(node);
        }
        return isText(use) ? text(single) : single;
    }

    /** The value as one of this type, or {@link #MISFIT}. */
    static @Nullable Object fit(@Nullable Object value, Class<?> type) {
        if (type == Object.class || type.isInstance(value)) {
            return value;
        }
        if (value instanceof Number number) {
            if (type == Double.class) {
                return number.doubleValue();
            }
            boolean whole = number.doubleValue() == (double) number.longValue();
            if (whole && type == Long.class) {
                return number.longValue();
            }
            if (whole && type == Integer.class && number.longValue() == number.intValue()) {
                return number.intValue();
            }
        }
        return MISFIT;
    }

    /** A type that holds the value. All numbers share one, so that a run of them compiles once. */
    static Class<?> natural(@Nullable Object value) {
        if (value instanceof Number) {
            return Double.class;
        }
        return Stream.<Class<?>>of(String.class, Boolean.class, Set.class, List.class, Collection.class, Map.class)
                .filter(type -> type.isInstance(value))
                .findFirst()
                .orElse(Object.class);
    }

    private static String text(@Nullable Object value) {
        return value instanceof Double number
                        && Double.isFinite(number)
                        && number.toString().contains("E")
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    private static boolean isText(RuleText.Use use) {
        return use == RuleText.Use.STRING || use == RuleText.Use.IN_STRING;
    }

    private static boolean isSingle(RuleText.Use use) {
        return switch (use) {
            case STRING, IN_STRING, NUMBER, TEXT, TRUTH, SCALAR -> true;
            default -> false;
        };
    }
}
