package org.fovea.server.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.fovea.api.live.Archives;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.source.InputException;

/** Writes a home to a zip file, which appears only once it is whole. */
record Backup(Archives archives) {
    static final String MANIFEST = "fovea-backup.properties";
    static final int VERSION = 1;

    /** Besides the store. The rest of a home is made again by a start, or belongs to the broker. */
    private static final List<String> KEPT = Stream.concat(
                    Stream.of(
                            "etc",
                            "deploy",
                            "accounts",
                            "admin.token",
                            "mapping.json",
                            "templates",
                            "knowledge",
                            "models",
                            "tables",
                            "folders.state",
                            "player"),
                    Stream.of(ProgramKind.values()).map(ProgramKind::collection))
            .toList();

    void write(Path home, Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw Problems.at(file, "this is a folder; name a file in it");
        }
        if (!Files.isRegularFile(home.resolve(Archives.STORE))) {
            throw Problems.at(home, "this is not a server's home: it has no " + Archives.STORE);
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        for (String name : KEPT) {
            if (folder.normalize()
                    .startsWith(home.resolve(name).toAbsolutePath().normalize())) {
                throw Problems.at(file, "a backup cannot lie in " + name + "/, which it holds");
            }
        }
        try (Scratch scratch = Scratch.in(folder)) {
            Path draft = Scratch.createPrivateFile(scratch.path().resolve("backup.zip"));
            try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                fill(zip, home, scratch.path().resolve("store.db"));
            }
            Scratch.flush(draft);
            Files.move(draft, file, ATOMIC_MOVE);
            Scratch.flush(folder);
        }
    }

    private void fill(ZipOutputStream zip, Path home, Path store) throws IOException {
        zip.setLevel(Deflater.BEST_SPEED);
        zip.putNextEntry(new ZipEntry(MANIFEST));
        zip.write(("version=" + VERSION + "\n").getBytes(UTF_8));
        // The store comes last: files that lag behind it are taken up again, but ones ahead of it would be skipped.
        for (String name : KEPT) {
            for (Path file : files(home.resolve(name))) {
                try {
                    add(zip, home.relativize(file).toString(), file);
                } catch (NoSuchFileException e) {
                    // It was removed meanwhile, and is no longer part of the home.
                }
            }
        }
        archives.copyStore(home, store);
        add(zip, Archives.STORE, store);
    }

    private static List<Path> files(Path root) {
        if (Files.notExists(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw InputException.unreadable(root, e);
        } catch (UncheckedIOException e) {
            throw new UncheckedIOException("cannot list " + root, e.getCause());
        }
    }

    private static void add(ZipOutputStream zip, String name, Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            ZipEntry entry = new ZipEntry(name);
            entry.setLastModifiedTime(Files.getLastModifiedTime(file));
            zip.putNextEntry(entry);
            content.transferTo(zip);
        }
    }
}
