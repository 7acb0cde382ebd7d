package org.fovea.cluster.internal.focus;

import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Server;
import org.fovea.cluster.internal.link.Watchdog;
import org.fovea.cluster.internal.template.Replica;
import org.fovea.cluster.internal.template.Workshop;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The role {@code focus}. An iteration is a function of its request, so it does no harm to run one twice. */
@Component(
        immediate = true,
        service = {})
public final class FocusWorker implements AutoCloseable {
    private final Watchdog watchdog;
    private final Server server;

    @Activate
    public FocusWorker(
            @Reference(target = "(" + Node.DOES + "=focus)") Node node,
            @Reference Workshop workshop,
            @Reference(target = Node.LOCAL, policyOption = ReferencePolicyOption.GREEDY)
                    FocusedProcessingManager focus) {
        Watchdog limited = new Watchdog(node.settings().hangLimit());
        watchdog = limited;
        server = new Server(node.link(), Job.QUEUE, node.settings().threads(), Job.FORMAT, (coordinator, job) -> {
            Replica replica = workshop.replica(coordinator, job.blueprint());
            return Job.OUTCOME.write(
                    limited.run(() -> replica.run(template -> focus.iterate(template, job.iteration()))));
        });
    }

    @Deactivate
    @Override
    public void close() {
        server.close();
        watchdog.close();
    }
}
