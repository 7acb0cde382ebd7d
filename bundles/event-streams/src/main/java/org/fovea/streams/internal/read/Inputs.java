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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.streams.internal.text.Source;
import org.jspecify.annotations.Nullable;

/** The files behind what a user names. Standard input and pipes are copied, so that they can be read again. */
final class Inputs implements AutoCloseable {
    private static final Pattern EVENT_FILE = Pattern.compile("(?i).*\\.(?:csv|tsv|jsonl|ndjson)(?:\\.gz)?");
    private static final Pattern MAPPING_FILE = Pattern.compile("(?i)mapping\\.csv|eventStreamSources\\.cfg");

    private final List<Source> sources = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final boolean repeats;
    private final List<String> furtherExtensions;
    private final List<Path> copies = new ArrayList<>();
    private final @Nullable Path badRows;

    Inputs(ReadOptions options, List<EventDecoder> decoders) {
        Path badRows = options.badRows();
        this.repeats = options.inArrivalOrder();
        this.furtherExtensions = decoders.stream()
                .flatMap(decoder -> decoder.extensions().stream())
                .toList();
        this.badRows = badRows == null ? null : badRows.toAbsolutePath().normalize();
    }

    /** A file that is named twice is read once, unless events count in order of arrival. */
    void add(Path input, InputStream standardInput) {
        try {
            if (input.toString().equals("-")) {
                if (seen.add(input)) {
                    sources.add(copy("<stdin>", standardInput));
                }
            } else if (Files.isDirectory(input)) {
                for (Path file : filesIn(input)) {
                    if (!file.toAbsolutePath().normalize().equals(badRows)) {
                        add(file, standardInput);
                    }
                }
            } else if (Files.isRegularFile(input)) {
                if (seen.add(input.toRealPath()) || repeats) {
                    sources.add(new Source(input.toString(), input));
                }
            } else {
                try (InputStream pipe = Files.newInputStream(input)) {
                    sources.add(copy(input.toString(), pipe));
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
        return List.copyOf(sources);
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

    private List<Path> filesIn(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(file -> Files.isRegularFile(file) && !isHidden(folder.relativize(file)))
                    .sorted(Comparator.comparing(Path::toString, NaturalOrder::compare))
                    .toList();
        }
        List<Path> mappings = named(files, MAPPING_FILE);
        List<Path> found = mappings.isEmpty() ? named(files, EVENT_FILE) : mappings;
        if (found.isEmpty()) {
            // Only then, since such files may as well be knowledge or programs that lie beside the events.
            found = files.stream().filter(this::isOfFurtherFormat).toList();
        }
        if (found.isEmpty()) {
            String further =
                    furtherExtensions.stream().map(ending -> ", " + ending).collect(Collectors.joining());
            throw new InputException(
                    SourcePosition.of(folder.toString()),
                    "no-event-files",
                    "this folder holds no .csv, .tsv, .jsonl" + further + " or .ndjson files, plain or gzipped");
        }
        return found;
    }

    private boolean isOfFurtherFormat(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return furtherExtensions.stream().anyMatch(name::endsWith);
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
