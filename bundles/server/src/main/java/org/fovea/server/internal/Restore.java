package org.fovea.server.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.fovea.api.live.Archives;
import org.fovea.api.source.InputException;

/** Makes a new home from a {@link Backup}. Nothing takes its place until all of it has been checked. */
record Restore(Archives archives) {
    void read(Path file, Path home) throws IOException {
        requireEmpty(home);
        try (ZipFile zip = open(file)) {
            requireKnownVersion(zip, file);
            boolean existed = Files.exists(home);
            try {
                fill(zip, file, home);
            } finally {
                if (!existed && Files.isDirectory(home) && contents(home).isEmpty()) {
                    Files.delete(home);
                }
            }
        } catch (ZipException | EOFException e) {
            throw Problems.at(file, "the backup is damaged: " + e.getMessage());
        }
    }

    private void fill(ZipFile zip, Path file, Path home) throws IOException {
        try (Scratch scratch = Scratch.in(home)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && !entry.getName().equals(Backup.MANIFEST)) {
                    extract(zip, entry, scratch.path());
                }
            }
            Path store = scratch.path().resolve(Archives.STORE);
            try {
                archives.verify(store);
            } catch (InputException e) {
                throw Problems.at(
                        file,
                        "its store cannot be used: " + e.diagnostics().get(0).message());
            }
            Scratch.restrict(home);
            // The store goes first, so that an interrupted restore can never pass for a home without events.
            for (Path part : contents(scratch.path()).stream()
                    .sorted(Comparator.comparing(part -> !store.startsWith(part)))
                    .toList()) {
                Files.move(part, home.resolve(part.getFileName()), ATOMIC_MOVE);
            }
            Scratch.flush(home);
        }
    }

    private static void requireEmpty(Path home) throws IOException {
        if (Files.isRegularFile(home)) {
            throw Problems.at(home, "this is a file, not a folder");
        }
        // The root of a file system has this folder.
        if (Files.exists(home) && !contents(home).stream().allMatch(file -> file.endsWith("lost+found"))) {
            throw Problems.at(
                    home, "this folder is not empty; stop any server on it and move it away, or name a new folder");
        }
    }

    private static ZipFile open(Path file) {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException | EOFException e) {
            throw Problems.at(file, "this is not a backup, or only a part of one");
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        }
    }

    private static void requireKnownVersion(ZipFile zip, Path file) throws IOException {
        ZipEntry entry = zip.getEntry(Backup.MANIFEST);
        if (entry == null || zip.getEntry(Archives.STORE) == null) {
            throw Problems.at(file, "this is not a backup: it lacks " + (entry == null ? Backup.MANIFEST : "a store"));
        }
        Properties manifest = new Properties();
        try (InputStream content = zip.getInputStream(entry)) {
            manifest.load(content);
        }
        String version = manifest.getProperty("version");
        if (!Integer.toString(Backup.VERSION).equals(version)) {
            throw Problems.at(
                    file, "the backup has format version " + version + ", and this release reads " + Backup.VERSION);
        }
    }

    private static void extract(ZipFile zip, ZipEntry entry, Path folder) throws IOException {
        Path target = folder.resolve(entry.getName()).normalize();
        if (!target.startsWith(folder) || target.equals(folder)) {
            throw new ZipException(entry.getName() + " would lie outside the home");
        }
        Files.createDirectories(target.getParent());
        CRC32 sum = new CRC32();
        try (InputStream content = new CheckedInputStream(zip.getInputStream(entry), sum);
                OutputStream out = Files.newOutputStream(Scratch.createPrivateFile(target))) {
            content.transferTo(out);
        }
        if (sum.getValue() != entry.getCrc()) {
            throw new ZipException(entry.getName() + " has the wrong checksum");
        }
        Files.setLastModifiedTime(target, entry.getLastModifiedTime());
        Scratch.flush(target);
    }

    private static List<Path> contents(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
