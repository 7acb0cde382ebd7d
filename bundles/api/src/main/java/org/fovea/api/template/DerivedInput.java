package org.fovea.api.template;

import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.SourcePosition;

/**
 * A derived stream that a template watches.
 *
 * @param stream the name of what writes it, such as another template
 * @param alias what the rules call it
 */
public record DerivedInput(String stream, String alias, SourcePosition position) {
    /** In a template's batches, its derived inputs follow the streams of its catalog, in the order of the text. */
    public static int number(StreamCatalog catalog, int input) {
        return catalog.size() + input;
    }

    public static boolean isDerived(StreamCatalog catalog, int stream) {
        return stream >= catalog.size();
    }
}
