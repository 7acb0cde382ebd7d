package org.fovea.api.report;

import java.util.List;
import org.fovea.api.knowledge.Knowledge;

/** Service: turns knowledge into a map's nodes, positions and links. Any thread. */
public interface NodeMaps {
    /**
     * The map as JSON, in the front end's form {@code MapData}. It reads all triples and may lay out a graph, so keep
     * the answer.
     *
     * @param views versions of the knowledge, or one version under several prefixes. The map has the nodes of all. A
     *     node is named by the first that has it, and is also found under the names that the others give it
     */
    String json(List<Knowledge> views);
}
