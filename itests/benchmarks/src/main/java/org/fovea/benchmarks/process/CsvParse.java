package org.fovea.benchmarks.process;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.file.Path;

/** Splits a file into cells with the CSV library, and reads no number. Prints the seconds and the readings. */
public final class CsvParse {
    private CsvParse() {}

    /** Takes a simulated file and its layout. */
    public static void main(String[] arguments) throws IOException {
        boolean wide = arguments[1].equals("wide");
        long start = System.nanoTime();
        long readings = 0;
        try (CsvReader<CsvRecord> rows = CsvReader.builder().ofCsvRecord(Path.of(arguments[0]))) {
            for (CsvRecord row : rows) {
                if (row.getStartingLineNumber() > 1) {
                    readings += wide ? row.getFieldCount() - 1 : 1;
                }
            }
        }
        System.out.println((double) (System.nanoTime() - start) / 1e9 + " " + readings);
    }
}
