package org.example.widelocks;

import static org.assertj.core.api.Assertions.assertThat;

import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistrationManager;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.contracts.AreaRegistrationManagerContract;
import org.fovea.contracts.StandardParts;
import org.junit.jupiter.api.Test;

/** The whole contract, but for the promise that this plug-in breaks on purpose. */
class WideLocksTest extends AreaRegistrationManagerContract {
    @Override
    protected AreaRegistrationManager manager() {
        return new WideLocks(StandardParts.areas());
    }

    /** Here a focus area does lock. */
    @Test
    @Override
    public void aFocusAreaLocksNothingButCountsInCollisions() {
        AreaRegistry registry = manager().open();
        registry.request(new AreaRegistration(1, 1, new TimeFrame(0, 10), Area.of("a"), Area.of("a", "b")));

        assertThat(registry.collisions(Area.of("b"), new TimeFrame(0, 10)))
                .map(CollisionTuple::gradeLa)
                .containsExactly(1);
        assertThat(ask(registry, 2, 1, 0, 10, "b").collidesWith()).containsExactly(1);
    }
}
