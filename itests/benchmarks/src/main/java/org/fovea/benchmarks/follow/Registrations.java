package org.fovea.benchmarks.follow;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.benchmarks.measure.Turns;
import org.fovea.benchmarks.runtime.Grid;
import org.fovea.benchmarks.runtime.Services;

/** Situations with 4 locked nodes in a focus of 25 register frame after frame. Frames expire after an hour. */
public final class Registrations {
    private static final long FRAME = 300_000;
    private static final long HISTORY = 3_600_000;

    /** A whole number of rounds for each registry, so that each turn has its share of the expiries. */
    private static final int PER_TURN = 10_000;

    private final AreaRegistry registry = Services.areas().open();
    private final List<AreaRegistration> moving = new ArrayList<>();
    private int round;

    /** Those of the live situations that do not move hold one endless frame. */
    private Registrations(int live, int movers) {
        Grid grid = new Grid(live * Frame.FOCUS_SIDE * Frame.FOCUS_SIDE);
        int across = grid.width() / Frame.FOCUS_SIDE;
        for (int i = 0; i < live; i++) {
            int corner = (i / across * grid.width() + i % across) * Frame.FOCUS_SIDE;
            TimeFrame frame = new TimeFrame(0, i < movers ? FRAME : Times.LIMIT);
            AreaRegistration first = new AreaRegistration(
                    i + 1, 1, frame, Frame.cloud(grid, corner), grid.area(corner, Frame.FOCUS_SIDE));
            request(first);
            if (i < movers) {
                moving.add(first);
            }
        }
    }

    /** The sides are the microseconds among 100, among 10,000 with 100 moving, and with all. */
    public static void main(String[] arguments) {
        Turns.take(
                new Registrations(100, 100)::takeTurn,
                new Registrations(10_000, 100)::takeTurn,
                new Registrations(10_000, 10_000)::takeTurn);
    }

    private double takeTurn() {
        long start = System.nanoTime();
        for (int done = 0; done < PER_TURN; done += moving.size()) {
            registry.expire(++round * FRAME - HISTORY);
            TimeFrame frame = new TimeFrame(round * FRAME, (round + 1) * FRAME);
            for (AreaRegistration held : moving) {
                registry.beginTurn(held.situation());
                request(new AreaRegistration(held.situation(), round + 1, frame, held.locked(), held.focus()));
            }
        }
        return (System.nanoTime() - start) / 1000.0 / PER_TURN;
    }

    private void request(AreaRegistration registration) {
        if (!registry.request(registration).granted()) {
            throw new IllegalStateException("refused: " + registration);
        }
    }
}
