package org.fovea.server.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;

/** A folder for work in progress that only its owner can enter. Closing removes it. */
record Scratch(Path path) implements AutoCloseable {
    static Scratch in(Path folder) {
        try {
            Path parent = Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
            return new Scratch(Files.createTempDirectory(parent.toRealPath(), ".fovea-"));
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
    }

    static Path createPrivateFile(Path file) throws IOException {
        return Files.createFile(
                file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    static void restrict(Path folder) throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }

    static void flush(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            channel.force(true);
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
