package org.fovea.folders.internal.watch;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A watched folder at one moment.
 *
 * @param strangers files that are neither deployed nor some tool's scratch, so that a wrong extension gets noticed
 */
record Listing(SortedMap<Item, Stamp> files, SortedSet<String> strangers) {
    private static final Pattern SCRATCH = Pattern.compile(
            "[.#~].*|.*[~#_]|\\d+|sed\\w{6}|readme.*|thumbs\\.db|desktop\\.ini"
                    + "|.*\\.(error|sw.|tmp|temp|bak|old|orig|new|part|partial|filepart|crdownload|save|md)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    static Listing of(Path home, Kind kind) throws IOException {
        Listing listing = new Listing(new TreeMap<>(), new TreeSet<>());
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(home.resolve(kind.folder()))) {
            for (Path entry : entries) {
                listing.add(kind, entry);
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        return listing;
    }

    private void add(Kind kind, Path entry) throws IOException {
        String name = entry.getFileName().toString();
        if (SCRATCH.matcher(name).matches()) {
            return;
        }
        Stamp stamp = kind.takes(name) ? Stamp.of(entry) : null;
        if (stamp != null) {
            files.put(new Item(kind, name), stamp);
        } else {
            strangers.add(kind.folder() + "/" + name);
        }
    }

    /** Changes whenever a file is written or replaced. */
    record Stamp(long size, Instant modified, @Nullable Object identity) {
        /** Follows links. Null for what is not a file. */
        static @Nullable Stamp of(Path file) throws IOException {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return attributes.isRegularFile()
                        ? new Stamp(
                                attributes.size(), attributes.lastModifiedTime().toInstant(), attributes.fileKey())
                        : null;
            } catch (NoSuchFileException e) {
                return null;
            }
        }
    }
}
