package org.fovea.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A file {@code demos/NAME.demo}: comment lines that describe it, and one {@code fovea} command a line, in which
 * {@code {home}} is the distribution's folder and {@code {out}} the output folder.
 */
record Demo(String description, List<String> lines) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(home|out)}");

    static Demo read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file).stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        return new Demo(
                lines.stream()
                        .filter(line -> line.startsWith("#"))
                        .map(line -> line.substring(1).strip())
                        .collect(Collectors.joining(" ")),
                lines.stream().filter(line -> !line.startsWith("#")).toList());
    }

    /** Lines are split before the folders are put in, so a folder's name stays one argument whatever it holds. */
    List<List<String>> commands(Path home, Path out) {
        return lines.stream()
                .map(line -> Arrays.stream(line.split("\\s+"))
                        .map(word -> PLACEHOLDER
                                .matcher(word)
                                .replaceAll(found -> Matcher.quoteReplacement(
                                        (found.group(1).equals("home") ? home : out).toString())))
                        .toList())
                .toList();
    }
}
