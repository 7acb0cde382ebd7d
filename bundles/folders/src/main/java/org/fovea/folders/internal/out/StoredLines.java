package org.fovea.folders.internal.out;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;

/** One log, as the store has it. */
final class StoredLines {
    private static final int PAGE = 1_000;

    private final OutputStore store;
    private final OutputStore.Filter filter;

    StoredLines(OutputStore store, Log log) {
        this.store = store;
        this.filter = OutputStore.Filter.of(Set.of(log));
    }

    /** Empty at the end. */
    List<Line> page(long after) {
        return read(after, PAGE);
    }

    Stream<Line> after(long number) {
        return Stream.iterate(
                        page(number),
                        page -> !page.isEmpty(),
                        page -> page(page.get(page.size() - 1).number()))
                .flatMap(List::stream);
    }

    Optional<Line> first(long after) {
        return read(after, 1).stream().findFirst();
    }

    /** How far the store says that the files have got. */
    long delivered() {
        return store.delivered(OutFolder.SINK);
    }

    /** Whether all lines up to an entry are gone. The store drops only old ones that have been delivered. */
    boolean hasForgotten(long number) {
        return number <= delivered()
                && first(0).filter(line -> line.number() <= number).isEmpty();
    }

    /** False if the store has been put back to before the entry that was last written. */
    boolean agreesWith(Mark mark) {
        return first(mark.number() - 1)
                        .filter(line ->
                                line.number() == mark.number() && Mark.checksum(line.bytes()) == mark.checksum())
                        .isPresent()
                || hasForgotten(mark.number());
    }

    /** The mark of an empty file that goes on after an entry of any log. */
    Mark emptyFileAfter(long number) {
        return after(0).takeWhile(line -> line.number() <= number)
                .reduce((earlier, later) -> later)
                .map(line -> Mark.START.after(line.number(), line.bytes()).rotated())
                .orElse(Mark.START);
    }

    private List<Line> read(long after, int limit) {
        return store.read(after, filter, limit).stream()
                .map(entry -> new Line(entry.number(), entry.json()))
                .toList();
    }

    record Line(long number, String json) {
        byte[] bytes() {
            return (json + "\n").getBytes(StandardCharsets.UTF_8);
        }
    }
}
