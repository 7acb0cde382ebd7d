package org.fovea.rules.model;

import org.fovea.api.source.Document;

/** Service: reads applications that are not to run, for an editor. The names of models are not checked. */
public interface Applications {
    /** Throws an InputException with all mistakes. */
    Application read(Document document);
}
