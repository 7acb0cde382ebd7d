package org.fovea.web.internal.routes;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.live.Sessions;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.live.WebFiles;
import org.fovea.api.live.Workbench;
import org.fovea.api.report.NodeMaps;
import org.fovea.web.internal.http.Extensions;
import org.fovea.web.internal.http.Slot;

/** The services behind the routes. Each may be away at any moment. */
public record Services(
        Slot<Accounts> accounts,
        Slot<Sessions> sessions,
        Slot<Intake> intake,
        Slot<OutputStore> output,
        Slot<Deployments> deployments,
        Slot<Programs> programs,
        Slot<Operations> operations,
        Slot<Monitor> monitor,
        Slot<StoredEvents> events,
        Slot<Workbench> workbench,
        Slot<NodeMaps> maps,
        Extensions extensions,
        List<EventDecoder> decoders,
        List<WebFiles> files,
        List<HealthCheck> checks) {
    /** With none there yet. A request waits this long for one. */
    public static Services awaitedFor(Duration patience) {
        return new Services(
                new Slot<>("Accounts", patience),
                new Slot<>("Sessions", patience),
                new Slot<>("Intake", patience),
                new Slot<>("OutputStore", patience),
                new Slot<>("Deployments", patience),
                new Slot<>("Programs", patience),
                new Slot<>("Operations", patience),
                new Slot<>("Monitor", patience),
                new Slot<>("StoredEvents", patience),
                new Slot<>("Workbench", patience),
                new Slot<>("NodeMaps", patience),
                new Extensions(),
                new CopyOnWriteArrayList<>(),
                new CopyOnWriteArrayList<>(),
                new CopyOnWriteArrayList<>());
    }

    /** The names of those that are away, and that a server cannot do without. */
    List<String> missing() {
        return Stream.of(accounts, intake, output, deployments, operations, monitor)
                .filter(Slot::isEmpty)
                .map(Slot::name)
                .toList();
    }
}
