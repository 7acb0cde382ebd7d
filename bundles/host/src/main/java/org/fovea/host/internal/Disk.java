package org.fovea.host.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Changes to files that a kill cannot leave half done. */
final class Disk {
    private Disk() {}

    static void replace(Path file, String text) throws IOException {
        replace(file, text.getBytes(UTF_8));
    }

    /** The new file is the owner's alone. */
    static void replace(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName() + ".new");
        Files.createDirectories(file.getParent());
        Files.deleteIfExists(draft);
        Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        flush(Files.write(draft, content));
        Files.move(draft, file, ATOMIC_MOVE);
    }

    static void flush(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ)) {
            channel.force(true);
        }
    }

    /** A folder and all in it, parents first. */
    static List<Path> tree(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.sorted().toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** The name is gone at once, and the files after it. */
    static void remove(Path folder) throws IOException {
        Path waste = folder.resolveSibling(folder.getFileName() + ".old");
        delete(waste);
        if (Files.exists(folder, NOFOLLOW_LINKS)) {
            delete(Files.move(folder, waste, ATOMIC_MOVE));
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder, NOFOLLOW_LINKS)) {
            for (Path file :
                    tree(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
