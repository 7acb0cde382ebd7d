package org.fovea.live.internal.run;

import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.live.internal.shared.Streams;

/** Finds the node that an operator means. */
final class NodeNames {
    private static final String MENTIONS = "{ $${{node}} ?VALUE ?object } UNION { ?subject ?VALUE $${{node}} }";

    private NodeNames() {}

    /** The IRI of a node that the knowledge speaks of. Throws an InputException if there is none, or several. */
    static String known(String name, Streams streams) {
        Knowledge knowledge = streams.knowledge();
        List<String> meant = streams.catalog().resolve(name);
        if (meant.size() > 1) {
            throw new InputException(
                    SourcePosition.of(name), "ambiguous-node", "this could be " + String.join(" or ", meant));
        }
        String node = meant.isEmpty() ? name : meant.get(0);
        String iri = knowledge.iri(node);
        // A node without streams, such as a router, can be indicated too.
        if (iri == null
                || knowledge
                        .select(MENTIONS, Map.of("node", node), placeholder -> null)
                        .isEmpty()) {
            throw new InputException(SourcePosition.of(name), "unknown-node", "the knowledge has no such node");
        }
        return iri;
    }
}
