package org.fovea.knowledge.internal.load;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two ways to write a number. Each groups digits by the other's mark, a blank or an apostrophe. */
@SuppressWarnings("ImmutableEnumChecker") // Pattern is immutable.
enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.');

    private final char mark;
    private final Pattern grouping;
    private final Pattern spelling;

    DecimalMark(char mark, char other) {
        this.mark = mark;
        String group = "[" + other + "\\h'’]";
        this.grouping = Pattern.compile(group);
        this.spelling = Pattern.compile("[-+−]?(?:(?:\\d{1,40}(?:[" + mark + "]\\d{0,40})?|[" + mark
                + "]\\d{1,40})(?:[eE][-+]?\\d{1,2})?|[1-9]\\d{0,2}(" + group + ")\\d{3}(?:\\1\\d{3}){0,9}(?:[" + mark
                + "]\\d{1,40})?)");
    }

    /** The ways in which the text is a number. */
    static Set<DecimalMark> fitting(String text) {
        Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
        Arrays.stream(values())
                .filter(way -> way.spelling.matcher(text).matches())
                .forEach(marks::add);
        return marks;
    }

    /** Null if the text is no number in this way of writing. */
    @Nullable
    BigDecimal parse(String text) {
        return spelling.matcher(text).matches()
                ? new BigDecimal(
                        grouping.matcher(text).replaceAll("").replace(mark, '.').replace('−', '-'))
                : null;
    }
}
