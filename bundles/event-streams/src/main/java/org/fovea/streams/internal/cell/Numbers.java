package org.fovea.streams.internal.cell;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fovea.api.events.Notation.DecimalMark;
import org.fovea.streams.internal.text.Row;
import org.fovea.streams.internal.text.Shortcut;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one file, with either decimal mark and with grouped digits. */
public final class Numbers {
    private static final int LONGEST = 400;
    private static final long LARGEST_EXACT = 1L << 53;
    private static final int MOST_DIGITS = 18;
    private static final int NO_MARK = -1;
    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(0, MOST_DIGITS)
            .mapToDouble(power -> Double.parseDouble("1e" + power))
            .toArray();
    private static final Pattern WITH_POINT = spelling("\\.", ",");
    private static final Pattern WITH_COMMA = spelling(",", ".");

    private final @Nullable DecimalMark given;
    private final Convention convention;
    private final boolean pointIsLikely;

    // The decimal mark that would tell the convention nothing new, in a sure cell and in one like 1.234.
    private int routineMark = NO_MARK;
    private int routineDoubtfulMark = NO_MARK;

    /**
     * Prepares for one file.
     *
     * @param pointIsLikely whether 1.234 is a fraction unless the file shows otherwise
     */
    public Numbers(@Nullable DecimalMark given, Convention convention, boolean pointIsLikely) {
        this.given = given;
        this.convention = convention;
        this.pointIsLikely = pointIsLikely;
    }

    /** NaN if the cell is not a finite number. */
    public double read(Row row, int cell) {
        char[] chars = row.chars();
        int end = row.end(cell);
        boolean negative = chars[row.start(cell)] == '-';
        int first = row.start(cell) + (negative ? 1 : 0);
        long digits = 0;
        int mark = -1;
        for (int i = first; i < end; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + c - '0';
            } else if (mark < 0 && (c == '.' || c == ',')) {
                mark = i;
            } else {
                return readAnySpelling(row, cell);
            }
        }
        if (first >= end || end - first > MOST_DIGITS) {
            return readAnySpelling(row, cell);
        }
        double value = (double) digits;
        if (mark >= 0) {
            if (digits > LARGEST_EXACT || mark == end - 1) {
                return readAnySpelling(row, cell);
            }
            boolean couldGroup = couldGroup(chars, first, mark, end);
            if (isDecimalMark(chars[mark] == '.', couldGroup, row, cell)) {
                // Both operands are exact, so the quotient is the nearest double.
                value /= POWERS_OF_TEN[end - mark - 1];
            } else if (!couldGroup) {
                return Double.NaN;
            }
        }
        return negative ? -value : value;
    }

    /**
     * Reads plain digits, with a decimal mark only if the file has used it so before, into an array.
     *
     * @return where they end, which is where they start if there are none; or {@link Shortcut#DECLINED}
     */
    public int readRoutine(char[] text, int from, char separator, double[] into, int index) {
        int first = text[from] == '-' ? from + 1 : from;
        int end = first;
        long digits = 0;
        for (char c = text[end]; c >= '0' && c <= '9'; c = text[++end]) {
            digits = digits * 10 + c - '0';
        }
        if (end == first) {
            return from;
        }
        int decimals = 0;
        char after = text[end];
        if (after != separator && (after == routineMark || after == routineDoubtfulMark)) {
            int mark = end;
            for (char c = text[++end]; c >= '0' && c <= '9'; c = text[++end]) {
                digits = digits * 10 + c - '0';
            }
            decimals = end - mark - 1;
            if (decimals == 0 || after != (couldGroup(text, first, mark, end) ? routineDoubtfulMark : routineMark)) {
                return Shortcut.DECLINED;
            }
        }
        if (end - first > MOST_DIGITS || digits > LARGEST_EXACT) {
            return Shortcut.DECLINED;
        }
        double value = (double) digits / POWERS_OF_TEN[decimals];
        into[index] = first > from ? -value : value;
        return end;
    }

    private static boolean couldGroup(char[] text, int first, int mark, int end) {
        return end - mark == 4 && mark > first && mark - first <= 3 && text[first] != '0';
    }

    private boolean isDecimalMark(boolean point, boolean couldGroup, Row row, int cell) {
        if (given == null && !couldGroup) {
            saw(point);
            return true;
        }
        boolean decimal = point
                == (given == null ? convention.isUsual(row, cell, point && pointIsLikely) : given == DecimalMark.POINT);
        if (decimal) {
            routineDoubtfulMark = point ? '.' : ',';
            routineMark = given == null ? routineMark : routineDoubtfulMark;
        }
        return decimal;
    }

    private void saw(boolean point) {
        convention.saw(point);
        char mark = point ? '.' : ',';
        if (mark != routineMark) {
            routineMark = mark;
            routineDoubtfulMark = NO_MARK;
        }
    }

    private double readAnySpelling(Row row, int cell) {
        int length = row.end(cell) - row.start(cell);
        if (length == 0 || length > LONGEST || Character.isLetter(row.chars()[row.start(cell)])) {
            return Double.NaN;
        }
        String text = row.text(cell);
        if (text.chars().anyMatch(c -> c >= 0x80)) {
            // Normalizing would turn the powers and fractions among other numerals into plain digits.
            if (text.chars().anyMatch(c -> Character.getType(c) == Character.OTHER_NUMBER)) {
                return Double.NaN;
            }
            text = Normalizer.normalize(text, Normalizer.Form.NFKC)
                    .replace('−', '-')
                    .replace('’', '\'');
        }
        boolean point = given != DecimalMark.COMMA && WITH_POINT.matcher(text).matches();
        boolean comma = given != DecimalMark.POINT && WITH_COMMA.matcher(text).matches();
        if (!point && !comma) {
            return Double.NaN;
        }
        if (point != comma) {
            saw(point);
        } else if (text.contains(".") || text.contains(",")) {
            point = convention.isUsual(row, cell, pointIsLikely && text.contains("."));
        }
        String bare = text.replace(point ? "," : ".", "").replace(" ", "").replace("'", "");
        double value = Double.parseDouble(bare.replace(',', '.'));
        return Double.isFinite(value) ? value : Double.NaN;
    }

    private static Pattern spelling(String mark, String group) {
        return Pattern.compile("[-+]?(?:(?:\\d++(?:" + mark + "\\d*+)?|" + mark + "\\d++)(?:[eE][-+]?\\d++)?"
                + "|[1-9]\\d{0,2}([" + group + " '])\\d{3}(?:\\1\\d{3})*+(?:" + mark + "\\d++)?)");
    }
}
