package org.fovea.streams.internal.text;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.source.InputException;

/**
 * Where the table in a CSV file starts, and what separates its cells.
 *
 * @param firstLine the line of the header, or of the first row if there is none
 * @param datesComeFirst whether the first column holds nothing but dates, going by the first rows
 */
public record Dialect(char separator, int firstLine, boolean datesComeFirst) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern DATE = Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d.*|\\d{9,}+(?:[.,]\\d++)?");

    /**
     * The header is the fullest of the first rows that name a time column, which passes over titles and details of the
     * export. Failing that, it is the first of the widest rows. On a tie the comma loses, as it may be a decimal mark.
     */
    public static Dialect of(String head, List<String> timeNames) {
        Set<String> keys = timeNames.stream().map(Header::key).collect(Collectors.toSet());
        Candidate best = new Candidate(new Dialect(',', 1, false), false, 0);
        for (char separator : SEPARATORS) {
            if (separator == ',' || head.indexOf(separator) >= 0) {
                for (Candidate candidate : candidates(head, separator, keys)) {
                    best = Candidate.ORDER.compare(candidate, best) >= 0 ? candidate : best;
                }
            }
        }
        return best.dialect();
    }

    private static List<Candidate> candidates(String head, char separator, Set<String> timeKeys) {
        List<Candidate> candidates = new ArrayList<>();
        CsvRows rows = new CsvRows("", new StringReader(head), separator, 1);
        int firstDate = Integer.MAX_VALUE;
        try {
            for (Row row = rows.next(); row != null && row.line() <= Limits.HEAD_LINES; row = rows.next()) {
                List<String> cells =
                        row.texts().stream().filter(cell -> !cell.isEmpty()).toList();
                boolean dated = isDate(row.text(0));
                boolean namesTime = !dated
                        && cells.size() > 1
                        && cells.stream().anyMatch(cell -> timeKeys.contains(Header.key(cell)))
                        && !(cells.size() == 2 && isDetail(cells.get(1)));
                // An index column has no name, but counts.
                int width = cells.size() + (row.isEmpty(0) ? 1 : 0);
                if (firstDate == Integer.MAX_VALUE || namesTime) {
                    candidates.add(new Candidate(new Dialect(separator, (int) row.line(), false), namesTime, width));
                }
                firstDate = dated ? Math.min(firstDate, (int) row.line()) : firstDate;
            }
        } catch (IOException | InputException | BadRow e) {
            // The head may end inside a quoted cell. Reading the whole file will tell of a real fault.
            return mark(candidates, firstDate);
        }
        return mark(candidates, firstDate);
    }

    /** Whether a cell looks like a date or like the Unix time of a recent one. */
    public static boolean isDate(String cell) {
        return DATE.matcher(cell).matches();
    }

    /** As in "Date, 2024-01-02" above a table. */
    private static boolean isDetail(String cell) {
        return isDate(cell) || cell.matches("\\d\\d?:\\d\\d.*");
    }

    private static List<Candidate> mark(List<Candidate> candidates, int firstDate) {
        boolean dates = firstDate != Integer.MAX_VALUE;
        return candidates.stream()
                .map(candidate -> new Candidate(
                        new Dialect(
                                candidate.dialect().separator(),
                                candidate.dialect().firstLine(),
                                dates),
                        candidate.namesTime(),
                        candidate.width()))
                .toList();
    }

    private record Candidate(Dialect dialect, boolean namesTime, int width) {
        static final Comparator<Candidate> ORDER = Comparator.comparing(Candidate::namesTime)
                .thenComparing(candidate -> candidate.dialect().datesComeFirst())
                .thenComparingInt(Candidate::width)
                .thenComparingInt(candidate -> -candidate.dialect().firstLine());
    }
}
