package org.fovea.benchmarks.follow;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.events.History;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.Times;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.FocusedProcessingManager;
import org.fovea.api.processing.Iteration;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.processing.SituationState;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.fovea.benchmarks.runtime.Grid;
import org.fovea.benchmarks.runtime.Services;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Situations of the bundled cloud-tracking template, each with a focus of 25 panels, take turns. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up method.
public class IterationBenchmark {
    private static final int SITUATIONS = 16;
    private static final String FOCUS_QUERY = """
            ?VALUE fsp:withinBox ($${{node}} $${{radius}}) ; fsp:providesMeasurement [ a smartgrid:PVPowerProduced ]""";

    @Param("1000")
    public int panels;

    private final FocusedProcessingManager focus = Services.focus();
    private final AreaRegistry registry = Services.areas().open();
    private final List<SituationState> situations = new ArrayList<>();
    private ScenarioTemplate template;
    private History history;
    private long turns;

    @Setup
    public void start() throws IOException {
        Grid grid = new Grid(panels);
        TemplateRepository templates = Services.templates();
        Path file = Path.of(System.getProperty("fovea.distribution"), "templates", "cloud-tracking.sptl");
        template = templates.deploy(templates.read(file), grid.load(), TemplateOptions.DEFAULTS);
        Set<String> shaded = new HashSet<>();
        int step = grid.width() / 4;
        for (int i = 0; i < SITUATIONS; i++) {
            int corner = (1 + i / 4 * step) * grid.width() + 1 + i % 4 * step;
            Area cloud = Frame.cloud(grid, corner);
            shaded.addAll(cloud);
            situations.add(new SituationState(
                    new AreaRegistration(i + 1, 1, Frame.SPAN, cloud, grid.area(corner, Frame.FOCUS_SIDE)),
                    List.of(new Indication(cloud, Frame.SPAN.start(), Frame.SPAN.start())),
                    Map.of()));
        }
        history = Services.streams().newHistory(template.knowledge().streams());
        history.append(Frame.events(grid, shaded));
    }

    /** Reads the frame from the history, runs all steps of the iteration, and registers the next frame. */
    @Benchmark
    public IterationOutcome iterate() {
        if (turns % SITUATIONS == 0) {
            // The same frame comes round again, so the registry would never forget by itself.
            registry.expire(Times.LIMIT);
        }
        SituationState state = nextSituation();
        AreaRegistration last = state.registration();
        StreamCatalog catalog = template.knowledge().streams();
        int[] streams = last.focus().stream()
                .flatMap(node -> catalog.streamsOf(node).stream())
                .mapToInt(Integer::intValue)
                .toArray();
        IterationOutcome outcome = focus.iterate(
                template, new Iteration(state, history.read(streams, last.frame()), Budgets.DEFAULTS, false));
        if (!(outcome.next() instanceof IterationOutcome.Continue next)
                || !next.locked().equals(last.locked())
                || !registry.request(
                                new AreaRegistration(last.situation(), 2, next.frame(), next.locked(), next.focus()))
                        .granted()) {
            throw new IllegalStateException("the cloud was lost: " + outcome);
        }
        return outcome;
    }

    /** What an iteration pays for each node that is new to it. The radius never repeats, so the cache cannot help. */
    List<Object> query() {
        String node = nextSituation().registration().locked().iterator().next();
        Map<String, Object> bindings = Map.of("node", node, "radius", 0.0041 + (double) turns * 1e-13);
        List<Object> found = template.knowledge().select(FOCUS_QUERY, bindings, name -> null);
        if (found.size() != Frame.FOCUS_SIDE * Frame.FOCUS_SIDE) {
            throw new IllegalStateException("wrong neighbours of " + node + ": " + found);
        }
        return found;
    }

    private SituationState nextSituation() {
        return situations.get((int) (turns++ % SITUATIONS));
    }
}
