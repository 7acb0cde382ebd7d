package org.fovea.host.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Felix's record of the installed bundles. Felix and Karaf write it in place, so a kill can leave it in a state from
 * which they never boot. It is therefore trusted only after a clean stop; any other start goes back to a copy that was
 * taken while nothing changed, or to nothing. One thread at a time.
 */
final class BundleCache {
    private final Path cache;
    private final Path copy;
    private final Path origin;
    private final Path cleanStop;
    private final String expectedOrigin;

    /** A cache of another origin, such as another build, is dropped. */
    BundleCache(Path data, String origin) {
        this.cache = data.resolve("cache");
        this.copy = data.resolve("cache-copy");
        this.origin = data.resolve("cache-origin");
        this.cleanStop = data.resolve("stopped-cleanly");
        this.expectedOrigin = origin;
    }

    /** Leaves a cache from which Karaf can boot. */
    void prepare() throws IOException {
        boolean clean = Files.deleteIfExists(cleanStop);
        if (Files.notExists(origin) || !Files.readString(origin).equals(expectedOrigin)) {
            Disk.remove(copy);
            Disk.remove(cache);
            Disk.replace(origin, expectedOrigin);
        } else if (!clean) {
            Disk.remove(cache);
            if (Files.exists(copy)) {
                duplicate(copy, cache);
            }
        }
    }

    /** Takes the copy, unless the cache changes meanwhile. */
    boolean keep() throws IOException {
        Path draft = copy.resolveSibling("cache-draft");
        Disk.remove(draft);
        List<String> before = state();
        duplicate(cache, draft);
        if (!state().equals(before)) {
            return false;
        }
        for (Path file : Disk.tree(draft)) {
            Disk.flush(file);
        }
        Path previous = copy.resolveSibling("cache-previous");
        Disk.remove(previous);
        if (Files.exists(copy)) {
            Files.move(copy, previous, ATOMIC_MOVE);
        }
        Files.move(draft, copy, ATOMIC_MOVE);
        Disk.remove(previous);
        return true;
    }

    void stoppedCleanly() throws IOException {
        Disk.replace(cleanStop, "");
    }

    private List<String> state() throws IOException {
        List<String> state = new ArrayList<>();
        for (Path file : essentials(cache)) {
            if (Files.isRegularFile(file)) {
                state.add(file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file));
            }
        }
        return state;
    }

    private static void duplicate(Path from, Path to) throws IOException {
        for (Path file : essentials(from)) {
            Path target = to.resolve(from.relativize(file));
            if (Files.isDirectory(file)) {
                Files.createDirectories(target);
            } else if (!file.endsWith("bundle.jar") || !link(target, file)) {
                Files.copy(file, target, COPY_ATTRIBUTES);
            }
        }
    }

    /** Felix never changes a bundle's jar, so both caches can share it, on a file system that has links. */
    private static boolean link(Path link, Path jar) {
        try {
            Files.createLink(link, jar);
            return true;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }

    /** Felix unpacks a bundle's embedded jars again when it needs them. */
    private static List<Path> essentials(Path folder) throws IOException {
        return Disk.tree(folder).stream()
                .filter(file -> !folder.relativize(file).toString().contains("bundle.jar-"))
                .toList();
    }
}
