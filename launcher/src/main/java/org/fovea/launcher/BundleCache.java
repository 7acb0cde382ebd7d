package org.fovea.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Felix's working folder. Each launcher has its own, so that any number can run at once. */
record BundleCache(Path folder) {
    static BundleCache create() throws LaunchException {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            return new BundleCache(Files.createTempDirectory(temporary, "fovea-"));
        } catch (IOException e) {
            throw new LaunchException(
                    "cannot create a folder in " + temporary + "; set TMPDIR to a writable folder", e);
        }
    }

    /** Removes what it can: a leftover in the temporary folder is no reason to fail a command. */
    void delete() {
        delete(folder.toFile());
    }

    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (children != null) {
            for (File child : children) {
                delete(child);
            }
        }
        file.delete();
    }
}
