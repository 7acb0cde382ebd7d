package org.example.widelocks;

import java.util.List;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.RegistryState;

/** Locks all that a situation looks at, so that two situations merge as soon as their focus areas meet. */
record WideRegistry(AreaRegistry books) implements AreaRegistry {
    @Override
    public Decision request(AreaRegistration asked) {
        Area wide = asked.locked().copy();
        wide.addAll(asked.focus());
        return books.request(new AreaRegistration(
                asked.situation(), asked.iteration(), asked.frame(), Area.of(wide), asked.focus()));
    }

    @Override
    public List<CollisionTuple> collisions(Area potentialLocked, TimeFrame frame) {
        return books.collisions(potentialLocked, frame);
    }

    @Override
    public List<Release> beginTurn(int situation) {
        return books.beginTurn(situation);
    }

    @Override
    public List<Release> end(int situation, boolean keep) {
        return books.end(situation, keep);
    }

    @Override
    public void expire(long time) {
        books.expire(time);
    }

    @Override
    public List<AreaRegistration> registrations() {
        return books.registrations();
    }

    @Override
    public RegistryState snapshot() {
        return books.snapshot();
    }
}
