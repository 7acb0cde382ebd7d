package org.fovea.folders.internal.out;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.fovea.api.live.OutputStore;
import org.fovea.api.results.Log;

/** The four logs in one folder. Any thread. */
final class OutFolder {
    static final String SINK = "files";

    private final Path folder;
    private final OutputStore store;
    private final Set<Log> checked = new HashSet<>();

    OutFolder(Path folder, OutputStore store) {
        this.folder = folder;
        this.store = store;
    }

    synchronized void catchUp(Log log) throws IOException {
        checked.remove(log);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        new LogFile(folder, log, store).catchUp();
        checked.add(log);
    }

    /** Sees to the files that are missing or have not been looked at, even while nothing is delivered. */
    synchronized void mend() throws IOException {
        for (Log log : Log.values()) {
            if (!checked.contains(log) || !new LogFile(folder, log, store).exists()) {
                catchUp(log);
            }
        }
    }
}
