package org.fovea.benchmarks.follow;

import java.util.ArrayList;
import java.util.List;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.benchmarks.runtime.Grid;
import org.fovea.benchmarks.runtime.Services;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Situations with 4 locked nodes in a focus of 25 register frame after frame. Frames expire after an hour. */
@State(Scope.Thread)
public class RegistrationBenchmark {
    private static final long FRAME = 300_000;
    private static final long HISTORY = 3_600_000;

    @Param("100")
    public int live;

    /** How many of them take turns. The others hold one endless frame. */
    @Param("100")
    public int moving;

    private final AreaRegistry registry = Services.areas().open();
    private final List<AreaRegistration> first = new ArrayList<>();
    private int round;
    private int turn;

    @Setup
    public void start() {
        Grid grid = new Grid(live * Frame.FOCUS_SIDE * Frame.FOCUS_SIDE);
        int across = grid.width() / Frame.FOCUS_SIDE;
        for (int i = 0; i < live; i++) {
            int corner = (i / across * grid.width() + i % across) * Frame.FOCUS_SIDE;
            TimeFrame frame = new TimeFrame(0, i < moving ? FRAME : Times.LIMIT);
            first.add(new AreaRegistration(
                    i + 1, 1, frame, Frame.cloud(grid, corner), grid.area(corner, Frame.FOCUS_SIDE)));
        }
        first.forEach(this::request);
    }

    @Benchmark
    public AreaRegistry.Decision register() {
        if (turn == 0) {
            registry.expire(++round * FRAME - HISTORY);
        }
        AreaRegistration held = first.get(turn);
        turn = (turn + 1) % moving;
        TimeFrame frame = new TimeFrame(round * FRAME, (round + 1) * FRAME);
        registry.beginTurn(held.situation());
        return request(new AreaRegistration(held.situation(), round + 1, frame, held.locked(), held.focus()));
    }

    private AreaRegistry.Decision request(AreaRegistration registration) {
        AreaRegistry.Decision decision = registry.request(registration);
        if (!decision.granted()) {
            throw new IllegalStateException("refused: " + registration);
        }
        return decision;
    }
}
