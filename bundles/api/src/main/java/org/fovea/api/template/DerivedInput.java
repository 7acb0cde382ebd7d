package org.fovea.api.template;

import java.util.List;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.source.SourcePosition;

/**
 * A derived stream that a template watches.
 *
 * @param stream the name of another template, or the {@link #key} of a stream that programs publish
 * @param alias what the rules call it
 */
public record DerivedInput(String stream, String alias, SourcePosition position) {
    private static final String PUBLISHED = "stream:";

    /** Sets the name of a program's stream apart from those of templates. */
    public static String key(String name) {
        return PUBLISHED + name;
    }

    public static boolean isPublished(String stream) {
        return stream.startsWith(PUBLISHED);
    }

    /** As users write it. */
    public static String name(String stream) {
        return isPublished(stream) ? stream.substring(PUBLISHED.length()) : stream;
    }

    /**
     * In a template's batches, its derived inputs follow the streams of its catalog, in the order of the text. Each has
     * this number for all its events, and then one for each node.
     */
    public static int number(StreamCatalog catalog, int input) {
        return catalog.size() + input * (catalog.size() + 1);
    }

    /** The number of an input's events about one node; {@link StreamCatalog#NONE} if that has no declared stream. */
    public static int number(StreamCatalog catalog, int input, String node) {
        List<Integer> own = catalog.streamsOf(node);
        return own.isEmpty() ? StreamCatalog.NONE : number(catalog, input) + 1 + own.get(0);
    }

    /** Whether a number stands for all the events of an input, and so for no one node. */
    public static boolean isWhole(StreamCatalog catalog, int stream) {
        return stream % (catalog.size() + 1) == catalog.size();
    }
}
