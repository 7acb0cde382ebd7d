package org.fovea.folders.internal.watch;

import java.nio.file.Path;

/** A name in one of the watched folders. */
record Item(Kind kind, String name) implements Comparable<Item> {
    static final String ERROR_SUFFIX = ".error";

    Path file(Path home) {
        return home.resolve(kind.folder()).resolve(name);
    }

    Path errorFile(Path home) {
        return home.resolve(kind.folder()).resolve(name + ERROR_SUFFIX);
    }

    @Override
    public int compareTo(Item other) {
        return kind == other.kind ? name.compareTo(other.name) : kind.compareTo(other.kind);
    }

    @Override
    public String toString() {
        return kind.folder() + "/" + name;
    }
}
