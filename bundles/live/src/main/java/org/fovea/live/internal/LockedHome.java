package org.fovea.live.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.fovea.api.live.Archives;
import org.fovea.api.live.Home;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;

/** A home folder that this process has to itself. The system frees the lock however the process ends. */
final class LockedHome implements Home, AutoCloseable {
    private final Path path;
    private final FileChannel lock;

    /** Throws an InputException if it is in use or cannot be written. */
    LockedHome(Path path) {
        this.path = path.toAbsolutePath().normalize();
        try {
            Path file = this.path.resolve(Archives.STORE).resolveSibling("lock");
            Files.createDirectories(file.getParent());
            lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new InputException(
                        SourcePosition.of(path.toString()), "home-in-use", "another process is using this home");
            }
        } catch (IOException e) {
            throw InputException.unwritable(path, e);
        }
    }

    @Override
    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
