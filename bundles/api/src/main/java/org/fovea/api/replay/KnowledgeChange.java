package org.fovea.api.replay;

import java.nio.file.Path;
import java.util.List;

/**
 * A version of the knowledge that replaces the one before it, whole.
 *
 * @param time the event time from which it holds
 */
public record KnowledgeChange(long time, List<Path> files) {
    public KnowledgeChange {
        files = List.copyOf(files);
    }
}
