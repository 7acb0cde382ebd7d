package org.fovea.streams.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.text.Source;
import org.jspecify.annotations.Nullable;

/** The files behind what a user names. Standard input and pipes are copied, so that they can be read again. */
final class Inputs implements AutoCloseable {
    private static final Pattern EVENT_FILE = Pattern.compile("(?i).*\\.(?:csv|tsv|jsonl|ndjson)(?:\\.gz)?");
    private static final Pattern MAPPING_FILE = Pattern.compile("(?i)mapping\\.csv|eventStreamSources\\.cfg");

    private final Map<Path, Source> sources = new LinkedHashMap<>();
    private final List<Path> copies = new ArrayList<>();
    private final @Nullable Path badRows;

    Inputs(@Nullable Path badRows) {
        this.badRows = badRows == null ? null : badRows.toAbsolutePath().normalize();
    }

    /** A file that is named twice is read once. */
    void add(Path input, InputStream standardInput) {
        try {
            if (input.toString().equals("-")) {
                if (!sources.containsKey(input)) {
                    sources.put(input, copy("<stdin>", standardInput));
                }
            } else if (Files.isDirectory(input)) {
                for (Path file : filesIn(input)) {
                    if (!file.toAbsolutePath().normalize().equals(badRows)) {
                        add(file, standardInput);
                    }
                }
            } else if (Files.isRegularFile(input)) {
                sources.putIfAbsent(input.toRealPath(), new Source(input.toString(), input));
            } else {
                try (InputStream pipe = Files.newInputStream(input)) {
                    sources.put(input, copy(input.toString(), pipe));
                }
            }
        } catch (IOException e) {
            throw InputException.unreadable(input, e);
        } catch (UncheckedIOException e) {
            throw new InputException(
                    SourcePosition.of(input.toString()),
                    "unreadable-file",
                    "cannot list this folder: " + e.getMessage());
        }
    }

    List<Source> sources() {
        return List.copyOf(sources.values());
    }

    @Override
    public void close() {
        for (Path copy : copies) {
            if (!copy.toFile().delete()) {
                copy.toFile().deleteOnExit();
            }
        }
    }

    private Source copy(String name, InputStream content) throws IOException {
        Path copy = Files.createTempFile("fovea-input", ".tmp");
        copies.add(copy);
        try (OutputStream out = Files.newOutputStream(copy)) {
            content.transferTo(out);
        }
        return new Source(name, copy);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(file -> Files.isRegularFile(file) && !isHidden(folder.relativize(file)))
                    .sorted(Comparator.comparing(Path::toString, NaturalOrder::compare))
                    .toList();
        }
        List<Path> mappings = named(files, MAPPING_FILE);
        List<Path> found = mappings.isEmpty() ? named(files, EVENT_FILE) : mappings;
        if (found.isEmpty()) {
            throw new InputException(
                    SourcePosition.of(folder.toString()),
                    "no-event-files",
                    "this folder holds no .csv, .tsv, .jsonl or .ndjson files, plain or gzipped");
        }
        return found;
    }

    private static List<Path> named(List<Path> files, Pattern name) {
        return files.stream()
                .filter(file -> name.matcher(String.valueOf(file.getFileName())).matches())
                .toList();
    }

    private static boolean isHidden(Path relative) {
        return IntStream.range(0, relative.getNameCount())
                .mapToObj(part -> relative.getName(part).toString())
                .anyMatch(name -> name.startsWith(".") || name.startsWith("~$"));
    }
}
