package org.fovea.streams.internal.read;

import org.fovea.api.knowledge.StreamCatalog;

/**
 * Where the values of a column or a row go.
 *
 * @param stream {@link StreamCatalog#NONE} if the knowledge does not declare it
 * @param node as the file names it
 */
record Target(int stream, String node, Findings.Kind kind) {
    boolean isDeclared() {
        return stream != StreamCatalog.NONE;
    }

    String name() {
        return kind.name.isEmpty() ? node : node + "?" + kind.name;
    }
}
