package org.fovea.live.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.Intake;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.Programs;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.results.Log;
import org.fovea.api.source.Document;
import org.fovea.api.topology.TopologyRunner;
import org.fovea.areas.internal.IndexedAreaRegistrationManager;
import org.fovea.drools.internal.DroolsEngine;
import org.fovea.focus.internal.LocalFocusedProcessingManager;
import org.fovea.indication.internal.LocalIndicationManager;
import org.fovea.kernel.internal.KernelEngine;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.live.internal.run.Managers;
import org.fovea.processing.internal.ScheduledProcessingManager;
import org.fovea.results.internal.JsonOutputFormat;
import org.fovea.streams.internal.LocalEventStreamManager;
import org.fovea.support.Languages;
import org.fovea.templates.internal.SptlTemplateRepository;
import org.fovea.topology.internal.InstantTopologyRunner;
import org.fovea.windows.internal.StandardWindowFunctions;

/** A running live runtime of real parts, wired by hand. */
public final class Rig implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path home;
    private final LiveServer server;

    private Rig(Path home, LiveServer server) {
        this.home = home;
        this.server = server;
    }

    public static Rig start(Path home) {
        return start(home, Map.of());
    }

    public static Rig start(Path home, Map<String, ?> settings) {
        return start(home, settings, Clock.systemUTC(), managers(true, libraries()));
    }

    public static Rig start(Path home, Map<String, ?> settings, Clock clock, Managers managers) {
        LiveServer server = new LiveServer(home, settings, clock);
        server.attach(managers);
        Rig rig = new Rig(home, server);
        await(() -> rig.health().check().get(0).level() != HealthCheck.Level.DOWN);
        return rig;
    }

    /** All on the class path, so the scenarios' too if a test depends on them. */
    public static List<FunctionLibrary> libraries() {
        return ServiceLoader.load(FunctionLibrary.class).stream()
                .map(Supplier::get)
                .toList();
    }

    public static List<FunctionLibrary> windowFunctionsOnly() {
        return List.of(new StandardWindowFunctions());
    }

    public static Managers managers(boolean withKernel, List<FunctionLibrary> libraries) {
        return managers(withKernel, libraries, List.of(new Toy()), List.of(new Toy.Tags()));
    }

    public static Managers managers(
            boolean withKernel,
            List<FunctionLibrary> libraries,
            List<ProgramLanguage> languages,
            List<EventDecoder> decoders) {
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        if (withKernel) {
            engines.put("kernel", new KernelEngine());
        }
        engines.put(RuleEngine.DROOLS, new DroolsEngine());
        TopologyRunner topologies = new InstantTopologyRunner();
        EventStreamManager streams = new LocalEventStreamManager(decoders);
        return new Managers(
                new JenaKnowledgeBase(),
                new SptlTemplateRepository(engines, libraries),
                streams,
                new ScheduledProcessingManager(
                        streams,
                        new LocalIndicationManager(topologies),
                        new LocalFocusedProcessingManager(topologies),
                        new IndexedAreaRegistrationManager()),
                new JsonOutputFormat(),
                new Languages(languages, libraries));
    }

    /** Fails if the condition does not come true. */
    public static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("waited in vain");
            }
            LockSupport.parkNanos(5_000_000);
        }
    }

    public static Document document(String name, String text) {
        return new Document(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public static Document document(Path file) {
        try {
            return new Document(file.getFileName().toString(), Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends CSV rows from a source of the connector "test". */
    public Intake.Receipt send(String source, String key, String rows) {
        return intake().submit(new Intake.Submission(
                new Intake.Source("test", source), key, MessageFormat.CSV, document("rows", rows)));
    }

    public List<String> lines(Log... logs) {
        return output().read(0, OutputStore.Filter.of(Set.of(logs)), Integer.MAX_VALUE).stream()
                .map(OutputStore.Entry::json)
                .toList();
    }

    /** Delivers to a sink until the result is closed. */
    public AutoCloseable deliverTo(OutputSink sink) {
        server.deliveries().add(sink);
        return () -> server.deliveries().remove(sink);
    }

    public LiveServer server() {
        return server;
    }

    public Home home() {
        return () -> home;
    }

    public Intake intake() {
        return server.intake();
    }

    public OutputStore output() {
        return server.output();
    }

    public Deployments deployments() {
        return server.deployments();
    }

    public Programs programs() {
        return server.programs();
    }

    public Operations operations() {
        return server.operations();
    }

    public Monitor monitor() {
        return server.monitor();
    }

    public HealthCheck health() {
        return server.health();
    }

    @Override
    public void close() {
        server.close();
    }
}
