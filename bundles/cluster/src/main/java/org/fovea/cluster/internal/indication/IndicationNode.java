package org.fovea.cluster.internal.indication;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.partition.IndicationSplitter;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Server;
import org.fovea.cluster.internal.link.Watchdog;
import org.fovea.cluster.internal.template.Workshop;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The role {@code indication}. Each of its partitions has a thread. */
@Component(
        immediate = true,
        service = {})
public final class IndicationNode implements AutoCloseable {
    private final Watchdog watchdog;
    private final List<Server> servers = new ArrayList<>();
    private final List<Sessions> partitions = new ArrayList<>();

    @Activate
    public IndicationNode(
            @Reference(target = "(" + Node.DOES + "=indication)") Node node,
            @Reference Workshop workshop,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) IndicationSplitter splitter) {
        watchdog = new Watchdog(node.settings().hangLimit());
        for (int partition : node.settings().taken()) {
            Sessions sessions = new Sessions(partition, workshop, splitter, watchdog);
            partitions.add(sessions);
            servers.add(new Server(node.link(), Order.topic(partition), 1, Order.FORMAT, sessions));
        }
    }

    @Deactivate
    @Override
    public void close() {
        servers.forEach(Server::close);
        watchdog.close();
        partitions.forEach(Sessions::close);
    }
}
