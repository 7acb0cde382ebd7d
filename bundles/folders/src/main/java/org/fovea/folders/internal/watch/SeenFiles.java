package org.fovea.folders.internal.watch;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The content that each file had when it was last looked at, kept across restarts. One thread. */
final class SeenFiles {
    private static final Logger LOG = LoggerFactory.getLogger(SeenFiles.class);
    private static final String VERSION = "1";

    private final Path file;
    private final SortedMap<Item, String> hashes = new TreeMap<>();
    private final boolean remembered;
    private boolean saved;

    SeenFiles(Path file) {
        this.file = file;
        this.remembered = load();
        this.saved = remembered;
    }

    /** False if it is the same, and also if there is no telling. */
    boolean hasChanged(Item item, String hash) {
        return remembered && !hash.equals(hashes.get(item));
    }

    boolean has(Item item, String hash) {
        return hash.equals(hashes.get(item));
    }

    List<Item> items(Kind kind) {
        return hashes.keySet().stream().filter(item -> item.kind() == kind).toList();
    }

    void put(Item item, String hash) {
        saved &= hash.equals(hashes.put(item, hash));
    }

    void remove(Item item) {
        saved &= hashes.remove(item) == null;
    }

    void save() throws IOException {
        if (saved) {
            return;
        }
        Properties properties = new Properties();
        properties.setProperty("version", VERSION);
        hashes.forEach((item, hash) -> properties.setProperty(item.toString(), hash));
        Path draft = file.resolveSibling(file.getFileName() + ".tmp");
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
            properties.store(out, "The SHA-256 of each watched file");
            out.getFD().sync();
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        saved = true;
    }

    private boolean load() {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        } catch (NoSuchFileException e) {
            return false;
        } catch (IOException | IllegalArgumentException e) {
            LOG.warn("{} cannot be read, and is made anew: {}", file, e.toString());
            return false;
        }
        if (!VERSION.equals(properties.getProperty("version"))) {
            LOG.warn("{} is not of version {}, and is made anew", file, VERSION);
            return false;
        }
        for (Kind kind : Kind.values()) {
            String prefix = kind.folder() + "/";
            properties.stringPropertyNames().stream()
                    .filter(key -> key.startsWith(prefix))
                    .forEach(key -> hashes.put(
                            new Item(kind, key.substring(prefix.length())), properties.getProperty(key, "")));
        }
        return true;
    }
}
