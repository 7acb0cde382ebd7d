package org.fovea.cluster.internal.gateway;

import org.fovea.api.live.OutputCopies;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Server;
import org.fovea.wire.Wire;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The role {@code results}. It stores each coordinator's lines once, and the node's own receivers take them from there. */
@Component(
        immediate = true,
        service = {})
public final class ResultsNode implements AutoCloseable {
    private final Server server;

    @Activate
    public ResultsNode(@Reference(target = "(" + Node.DOES + "=results)") Node node, @Reference OutputCopies store) {
        server = new Server(node.link(), Lines.TOPIC, 1, Lines.FORMAT, (coordinator, lines) -> {
            store.append(coordinator, lines.rows());
            return Wire.message(out -> {});
        });
    }

    @Deactivate
    @Override
    public void close() {
        server.close();
    }
}
