package org.fovea.flink.internal.protocol;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Clears up after a driver. */
public final class Folders {
    private Folders() {}

    /** Removes what it can: a leftover in the temporary folder is no reason to fail. */
    public static void delete(Path folder) {
        File[] children = Files.isSymbolicLink(folder) ? null : folder.toFile().listFiles();
        for (File child : Objects.requireNonNullElse(children, new File[0])) {
            delete(child.toPath());
        }
        folder.toFile().delete();
    }
}
