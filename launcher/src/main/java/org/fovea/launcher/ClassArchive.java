package org.fovea.launcher;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.hooks.weaving.WeavingHook;

/**
 * What the user's cache holds to shorten a start: the JVM's archive of loaded classes, and a {@link ClassList}. Both
 * only save time, so nothing here fails a command. bin/fovea names the archive, and says whether to use or write it.
 */
final class ClassArchive {
    /** Two files each, for four pairs of build and Java. */
    private static final int KEPT = 8;

    private final @Nullable String toUse = System.getProperty("fovea.classes.use");
    private final @Nullable String toWrite = System.getProperty("fovea.classes.write");
    private final ClassList loaded = new ClassList();

    /** Call it once the bundles are resolved. */
    void attach(BundleContext context) {
        if (toWrite != null) {
            context.registerService(WeavingHook.class, loaded, null);
        } else if (toUse != null && Runtime.getRuntime().availableProcessors() > 1) {
            ClassList.preload(list(Path.of(toUse)), context);
        }
    }

    void saveIfAskedFor() {
        if (toWrite == null) {
            return;
        }
        Path archive = Path.of(toWrite);
        try (FileChannel channel = FileChannel.open(archive.resolveSibling("classes.lock"), CREATE, WRITE);
                FileLock lock = channel.tryLock()) {
            if (lock != null && Files.notExists(archive)) {
                loaded.write(list(archive));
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
        Path draft = archive.resolveSibling("classes.draft");
        Files.deleteIfExists(draft);
        // Java 17 announces the dump on standard output, which is the command's.
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "vmCds",
                            new Object[] {new String[] {"dynamic_dump", '"' + draft.toString() + '"'}},
                            new String[] {String[].class.getName()});
        } finally {
            System.setOut(out);
        }
        try (FileChannel written = FileChannel.open(draft)) {
            written.force(true);
        }
        Files.move(draft, archive, ATOMIC_MOVE);
        for (File old : outdated(archive.resolveSibling("."))) {
            Files.deleteIfExists(old.toPath());
        }
    }

    private static Path list(Path archive) {
        return archive.resolveSibling(archive.getFileName() + ".list");
    }

    private static List<File> outdated(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(Path::toFile)
                    .filter(file -> file.getName().matches("classes-\\d+\\.jsa(\\.list)?"))
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .skip(KEPT)
                    .toList();
        }
    }
}
