package org.fovea.benchmarks.process;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files of one {@code fovea run}. */
public record Input(Path template, Path knowledge, Path events) {
    private static final int PASSES = 4;

    /** The same rows out of order: every fourth one, then those after them, and so on. */
    public Input unsorted() throws IOException {
        Path file = events.resolveSibling("unsorted.csv");
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (int pass = 0; pass < PASSES; pass++) {
                copyRows(pass, out);
            }
        }
        return new Input(template, knowledge, file);
    }

    private void copyRows(int pass, BufferedWriter out) throws IOException {
        try (BufferedReader in = Files.newBufferedReader(events)) {
            long number = 0;
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (number++ % PASSES == pass) {
                    out.append(line).append('\n');
                }
            }
        }
    }
}
