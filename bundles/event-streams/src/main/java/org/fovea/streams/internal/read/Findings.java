package org.fovea.streams.internal.read;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.fovea.streams.internal.cell.FileConvention;
import org.fovea.streams.internal.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * What reading has shown about the input. A cell's meaning can depend on later cells, so the reader goes by its best
 * guess and, in the rare case that this proves wrong, reads again. Findings only grow, so that comes to an end.
 */
final class Findings {
    private final Map<Source, OfFile> files = new HashMap<>();
    private final Map<String, Kind> kinds = new ConcurrentHashMap<>();
    private boolean guessedWrong;

    OfFile of(Source source) {
        return files.computeIfAbsent(source, unused -> new OfFile());
    }

    Kind of(String measurement) {
        return kinds.computeIfAbsent(measurement, Kind::new);
    }

    void guessedWrong() {
        guessedWrong = true;
    }

    /** Ends a reading. */
    boolean mustReadAgain() {
        boolean again = guessedWrong;
        for (Kind kind : kinds.values()) {
            again |= kind.guessedText && kind.numeric;
            kind.guessedText = false;
        }
        guessedWrong = false;
        return again;
    }

    static final class OfFile {
        final FileConvention decimalMark = FileConvention.ofDecimalMark();
        final FileConvention dateOrder = FileConvention.ofDateOrder();

        @Nullable
        Charset encoding;
    }

    /** Whether a measurement's values are numbers or texts. One number anywhere makes it numeric. */
    static final class Kind {
        final String name;
        boolean declaredText;
        boolean numeric;
        boolean guessedText;

        Kind(String name) {
            this.name = name;
        }
    }
}
