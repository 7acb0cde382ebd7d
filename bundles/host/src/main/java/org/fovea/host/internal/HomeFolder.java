package org.fovea.host.internal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;

/** Where things lie in a server's home. */
record HomeFolder(Path path) {
    /** The lock file has two bytes to lock: one to claim the home, and one that others may test without harm. */
    private static final int CLAIM = 0;

    private static final int PRESENCE = 1;

    Path etc() {
        return path.resolve("etc");
    }

    /** Karaf's working files, which any start can make again. */
    Path data() {
        return path.resolve("data");
    }

    Path log() {
        return path.resolve("log");
    }

    Path endpoints() {
        return path.resolve("endpoints.json");
    }

    Path shellKey() {
        return path.resolve("shell.key");
    }

    /** Creates the folder if need be, and keeps other servers out until the channel is closed or the process ends. */
    FileChannel claim() throws IOException {
        FileChannel channel = open();
        if (channel.tryLock(CLAIM, 1, false) == null) {
            channel.close();
            throw new Refusal(Refusal.FAILED, "another server is already running on " + path);
        }
        channel.lock(PRESENCE, 1, false);
        return channel;
    }

    /** As {@link #claim}, but waits until the system takes the lock from the process that has it. */
    FileChannel await() throws IOException {
        FileChannel channel = open();
        if (channel.tryLock(CLAIM, 1, false) == null) {
            System.out.println(Announcement.STANDING_BY + " for " + path);
            channel.lock(CLAIM, 1, false);
            System.out.println(Announcement.TAKING_OVER);
        }
        channel.lock(PRESENCE, 1, false);
        return channel;
    }

    private FileChannel open() throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new Refusal(Refusal.BAD_INPUT, path + ": this is a file, not a folder");
        }
        if (hasForeignFiles()) {
            throw new Refusal(
                    Refusal.BAD_INPUT,
                    path + " is not a server's home, and a server would change its data/ or etc/; name a new folder");
        }
        if (!Files.exists(path)) {
            Files.createDirectories(path);
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
        }
        return FileChannel.open(lock(), CREATE, WRITE);
    }

    /** For other processes only: closing the file would drop this one's own lock. */
    boolean isInUse() throws IOException {
        if (Files.notExists(lock())) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(lock(), READ);
                FileLock free = channel.tryLock(PRESENCE, 1, true)) {
            return free == null;
        }
    }

    private boolean hasForeignFiles() throws IOException {
        if (Files.exists(lock()) || Files.exists(etc().resolve(Settings.RECORD))) {
            return false;
        }
        if (Files.exists(etc().resolve("startup.properties"))) {
            return true;
        }
        try (Stream<Path> files = Files.isDirectory(data()) ? Files.list(data()) : Stream.empty()) {
            return files.findAny().isPresent();
        }
    }

    private Path lock() {
        return path.resolve("server.lock");
    }
}
