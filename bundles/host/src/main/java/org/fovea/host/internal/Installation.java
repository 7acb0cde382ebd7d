package org.fovea.host.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The unpacked distribution. A server only reads it. */
record Installation(Path path) {
    Path etc() {
        return path.resolve("etc");
    }

    /** Differs between any two builds, even of one version. */
    String build() throws IOException {
        return Files.readString(path.resolve("lib/fovea/build")).strip();
    }

    void refuseAsHome(HomeFolder home) throws IOException {
        if (Files.exists(home.path()) && Files.isSameFile(home.path(), path)) {
            throw new Refusal(Refusal.BAD_INPUT, home.path() + " is the installation; a home is a folder of its own");
        }
    }
}
