package org.fovea.api.live;

import java.util.Optional;
import org.fovea.api.source.Document;

/** Whiteboard service: files for a browser, served under {@code /console/}. They are public, so they hold no data. */
public interface WebFiles {
    /** The page at the server's root. */
    String PAGE = "index.html";

    /** A file's extension tells its type. Any thread. */
    Optional<Document> find(String name);
}
