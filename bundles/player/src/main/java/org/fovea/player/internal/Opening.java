package org.fovea.player.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.fovea.api.events.ReadSettings;
import org.fovea.api.events.Recording;
import org.fovea.api.events.Rejects;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.Player.Request;
import org.fovea.api.model.Times;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Reads a play's recording, and settles how it will be played. */
final class Opening {
    private static final long WIDEST_SLOT = 1_000;
    /** A slot is held back until its last event is due, so it spans no more than this on the clock. */
    private static final long SLOT_ON_THE_CLOCK = 100;

    private final Stage stage;
    private final Request request;
    private final Runnable cancellation;

    Opening(Stage stage, Request request, Runnable cancellation) {
        this.stage = stage;
        this.request = request;
        this.cancellation = cancellation;
    }

    Tape open() {
        StreamCatalog streams = stage.deployments().knowledge().streams();
        if (streams.size() == 0) {
            throw refusal("no-knowledge", "the server's knowledge declares no stream", "deploy knowledge first");
        }
        Recording recording = stage.events()
                .open(
                        request.inputs().stream().map(stage.home()::resolve).toList(),
                        ReadSettings.parse(request.reading(), badRows()),
                        streams,
                        (step, unit, done, total) -> cancellation.run());
        return new Tape(recording, streams);
    }

    Plan plan(Tape tape) {
        if (!tape.hasNext()) {
            throw refusal("no-events", "the recording has no events", null);
        }
        long first = tape.nextTime();
        long lead = request.shifted() && request.speed() > 1 ? lead(first) : 0;
        long now = Instant.now().toEpochMilli();
        long shift = request.shifted() ? now - lead - first : 0;
        Long watermark = stage.monitor().statistics().watermark();
        if (watermark != null && first + shift < watermark) {
            throw refusal(
                    "late-recording",
                    "the recording begins at " + Instant.ofEpochMilli(first + shift) + ", before the watermark, "
                            + Instant.ofEpochMilli(watermark) + ", so its events would be late",
                    "shift it to now and play it at speed 1, or replay it apart from the server");
        }
        long slot = (long) Math.max(1, Math.min((double) WIDEST_SLOT, request.speed() * SLOT_ON_THE_CLOCK));
        return new Plan(
                UUID.randomUUID().toString(),
                content(tape),
                now,
                first,
                shift,
                slot,
                tape.recording().events());
    }

    void requireUnchanged(Tape tape, Plan plan) {
        if (!content(tape).equals(plan.content())) {
            throw refusal(
                    "changed-recording",
                    "the recording has changed since it began to play",
                    "play what is left of it as a new recording");
        }
    }

    /** What the files hold that will not be played; null if nothing. */
    @Nullable
    String omissions(Tape tape) {
        Rejects rejects = tape.recording().rejects();
        List<String> parts = new ArrayList<>();
        if (rejects.badRows() > 0) {
            parts.add("bad rows skipped: " + rejects.badRows() + ", listed in "
                    + stage.home().relativize(badRows()));
        }
        if (rejects.undeclaredReadings() > 0) {
            parts.add("readings of undeclared streams left out: " + rejects.undeclaredReadings()
                    + rejects.undeclaredStreams().keySet().stream()
                            .limit(3)
                            .collect(Collectors.joining(", ", ", such as ", "")));
        }
        return parts.isEmpty() ? null : String.join("; ", parts);
    }

    /** How far in the past a recording that runs faster than the clock must begin, so as to catch up at its end. */
    private long lead(long first) {
        try (Tape whole = open()) {
            long span = whole.skipThrough(Times.LIMIT) - first;
            return span - (long) (span / request.speed());
        }
    }

    private Path badRows() {
        return stage.folder().resolve(request.name() + ".bad-rows.csv");
    }

    /** Without the files' names, so that a home can move. */
    private static String content(Tape tape) {
        byte[] hashes = String.join(",", tape.recording().hashes().values()).getBytes(StandardCharsets.UTF_8);
        return new Document("hashes", hashes).sha256();
    }

    private InputException refusal(String code, String message, @Nullable String remedy) {
        SourcePosition position = SourcePosition.of(request.inputs().get(0).toString());
        return new InputException(Diagnostic.error(position, code, message).suggest(remedy));
    }
}
