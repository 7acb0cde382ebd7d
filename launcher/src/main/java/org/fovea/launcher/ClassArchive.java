package org.fovea.launcher;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/**
 * Saves the classes that this JVM has loaded, parsed and verified, for later runs to map into memory. bin/fovea asks
 * for it when the user's cache has no archive for this build and this Java.
 */
final class ClassArchive {
    /** For as many pairs of build and Java. */
    private static final int KEPT = 4;

    private ClassArchive() {}

    /** Does nothing if it cannot: the archive only saves time. */
    static void saveIfAskedFor() {
        String name = System.getProperty("fovea.classes");
        if (name == null) {
            return;
        }
        Path archive = Path.of(name);
        try (FileChannel channel = FileChannel.open(archive.resolveSibling("lock"), CREATE, WRITE);
                FileLock lock = channel.tryLock()) {
            if (lock != null && Files.notExists(archive)) {
                save(archive);
            }
        } catch (IOException | JMException | JMRuntimeException e) {
            if (Launcher.debugging()) {
                System.err.println("fovea: cannot write " + archive + ": " + e);
            }
        }
    }

    /** A JVM that maps half an archive crashes, so it gets its name only once it is on disk. */
    private static void save(Path archive) throws IOException, JMException {
        Path draft = archive.resolveSibling("draft");
        Files.deleteIfExists(draft);
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmCds",
                        new Object[] {new String[] {"dynamic_dump", '"' + draft.toString() + '"'}},
                        new String[] {String[].class.getName()});
        try (FileChannel written = FileChannel.open(draft)) {
            written.force(true);
        }
        Files.move(draft, archive, ATOMIC_MOVE);
        for (File old : outdated(archive.getParent())) {
            Files.deleteIfExists(old.toPath());
        }
    }

    private static List<File> outdated(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(Path::toFile)
                    .filter(file -> file.getName().endsWith(".jsa"))
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .skip(KEPT)
                    .toList();
        }
    }
}
