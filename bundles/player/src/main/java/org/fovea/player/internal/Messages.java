package org.fovea.player.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.MessageFormat;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.live.Intake;
import org.fovea.api.source.Document;
import org.fovea.json.EventLines;

/** Spells a slot's events as messages for the intake. */
final class Messages {
    private static final int MOST_EVENTS = 10_000;

    private final Intake.Source source;
    private final Plan plan;
    private final StreamCatalog streams;

    Messages(Intake.Source source, Plan plan, StreamCatalog streams) {
        this.source = source;
        this.plan = plan;
        this.streams = streams;
    }

    /** To be submitted in one call, so that a slot is taken whole or not at all. */
    List<Intake.Submission> of(EventBatch slot) {
        List<Intake.Submission> messages = new ArrayList<>();
        for (int from = 0; from < slot.size(); from += MOST_EVENTS) {
            String key = plan.run() + "/" + Math.floorDiv(slot.time(0), plan.slot()) + "/" + from;
            byte[] body = lines(slot.slice(from, Math.min(slot.size(), from + MOST_EVENTS)));
            messages.add(new Intake.Submission(source, key, MessageFormat.JSON, new Document(source.name(), body)));
        }
        return messages;
    }

    private byte[] lines(EventBatch events) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (EventLines lines = new EventLines(body, streams)) {
            for (int i = 0; i < events.size(); i++) {
                lines.write(events, i, plan.shift());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return body.toByteArray();
    }
}
