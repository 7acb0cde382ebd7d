package org.fovea.api.knowledge;

import java.util.List;
import java.util.Set;

/** The streams that knowledge declares, numbered from 0. Immutable. Look-ups cost O(1). */
public interface StreamCatalog {
    int NONE = -1;

    /** Several views of the same streams as one, which names them as the first does and resolves the names of all. */
    static StreamCatalog shared(List<StreamCatalog> views) {
        return new SharedCatalog(views.get(0), List.copyOf(views));
    }

    int size();

    String node(int stream);

    /** The local name of the measurement's type. */
    String measurement(int stream);

    /** The stream's number, or {@link #NONE}. */
    int find(String node, String measurement);

    /** Ascending; empty for an unknown node. */
    List<Integer> streamsOf(String node);

    Set<String> measurements();

    /**
     * The nodes with streams that a name in an event file can mean: a prefixed name, an IRI with or without angle
     * brackets, a local name, or else the alias of a stream. More than one means that the name is ambiguous.
     */
    List<String> resolve(String name);

    /** The streams that have this {@code fsp:alias}, ascending. An alias names a measurement along with its node. */
    List<Integer> aliased(String name);
}
