package org.fovea.folders.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A scenario that needs no Java: a freezer above -15 degrees starts a situation. */
public final class Thaw {
    public static final String KNOWLEDGE = read("cold-store.ttl");

    private Thaw() {}

    public static String version(int number) {
        return read("thaw.sptl").replace("name \"Thaw\";", "name \"Thaw\"; parameter $$unused = " + number + ";");
    }

    private static String read(String name) {
        try {
            return Files.readString(Path.of(System.getProperty("fovea.root"), "itests/karaf/src/test/scenario", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
