package org.fovea.cli.internal.live;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.fovea.api.events.Demand;
import org.fovea.api.events.EventStreamManager;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.events.Recording;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.replay.ProgramFile;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.cli.internal.run.RunArguments;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Gives a server of its own what a {@code fovea run} would have replayed, round and round, until it is closed. */
public final class LiveDemo implements AutoCloseable {
    /** How long the recording takes on the clock, unless it is shorter itself. */
    private static final Duration LAP = Duration.ofMinutes(5);

    private static final Duration TICK = Duration.ofMillis(500);

    /** A third of a lap is sent at once, so that there is something to see from the start. */
    private static final int HEAD_START = 3;

    private static final int HEAD_START_PARTS = 10;

    private final Path installation;
    private final KnowledgeBase knowledgeBase;
    private final EventStreamManager streams;
    private volatile @Nullable DemoServer server;

    public LiveDemo(Path installation, KnowledgeBase knowledgeBase, EventStreamManager streams) {
        this.installation = installation;
        this.knowledgeBase = knowledgeBase;
        this.streams = streams;
    }

    /** Ends only by an exception. The arguments are those of {@code fovea run}. */
    public void play(List<String> arguments, int port, PrintWriter out) throws IOException, InterruptedException {
        RunArguments parsed = new RunArguments();
        CommandLine parser = new CommandLine(parsed);
        parser.parseArgs(arguments.toArray(String[]::new));
        ReplayRequest run = parsed.request(parser);
        out.println("Starting a server...");
        try (DemoServer started =
                new DemoServer(installation, port, run.settings().history())) {
            server = started;
            Loop loop = read(run);
            ServerClient client = started.awaitReady();
            for (Path file : run.knowledge()) {
                client.deploy("knowledge", file, Map.of());
            }
            for (ModelRepository.Source model : run.templateOptions().modelFiles()) {
                client.deploy(model.use() == ModelRepository.Use.TABLE ? "tables" : "models", model.file(), Map.of());
            }
            for (Path file : run.templates()) {
                client.deploy("templates", file, run.templateOptions().parameters());
            }
            for (ProgramFile program : run.programs()) {
                client.deploy(program.kind().collection(), program.file(), Map.of());
            }
            long time = loop.start();
            for (int part = 0; part < HEAD_START_PARTS; part++) {
                time += loop.length() / HEAD_START / HEAD_START_PARTS;
                client.feed(loop.takeBefore(time), time);
            }
            long speed = Math.max(1, loop.length() / LAP.toMillis());
            out.println("The simulation runs " + (speed == 1 ? "in real time" : speed + " times as fast as the clock")
                    + ", and keeps going. Ctrl-C ends it, and removes the server's home, " + started.home());
            out.println();
            out.println("Open " + client.consoleLink());
            out.flush();
            feed(client, loop, time, speed);
        }
    }

    private Loop read(ReplayRequest run) {
        StreamCatalog catalog = knowledgeBase.load(run.knowledge()).streams();
        // Without knowledge, the events are business events, which bear their own names.
        ReadOptions options = run.readOptions().withDemand(run.knowledge().isEmpty() ? Demand.ALL : Demand.NONE);
        try (Recording recording = streams.open(run.events(), options, catalog)) {
            return new Loop(recording, catalog);
        }
    }

    private static void feed(ServerClient client, Loop loop, long from, long speed)
            throws IOException, InterruptedException {
        long time = from;
        while (true) {
            client.rest(TICK);
            // A server refuses the future, so a simulation that has caught up with the clock keeps step with it.
            time = Math.min(time + TICK.toMillis() * speed, Math.max(time, System.currentTimeMillis()));
            client.feed(loop.takeBefore(time), time);
        }
    }

    /** Any thread. */
    @Override
    public void close() throws IOException {
        DemoServer running = server;
        if (running != null) {
            running.close();
        }
    }
}
