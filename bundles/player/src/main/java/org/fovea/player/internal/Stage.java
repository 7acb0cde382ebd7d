package org.fovea.player.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;

/**
 * The services that a play works with.
 *
 * @param obstacle says why the server is not ready for a play that nobody is there to time; empty once it is
 */
record Stage(
        Path home,
        Intake intake,
        Deployments deployments,
        Monitor monitor,
        EventStreamManager events,
        Supplier<Optional<String>> obstacle) {
    static final String CONNECTOR = "player";

    Path folder() {
        return home.resolve(CONNECTOR);
    }
}
