package org.fovea.live.internal.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.MessageReader;
import org.fovea.api.live.Intake;
import org.fovea.json.EventLines;
import org.fovea.live.internal.shared.Streams;

/** A message that has been read, with the streams that its numbers mean. */
record Arrival(Intake.Submission submission, MessageReader.Message message, Streams streams) {
    private static final int LONGEST_NAME = 200;
    private static final int LONGEST_TEXT = 1_000;

    static Arrival of(Intake.Submission submission, Streams streams) {
        String fault = submission.fault();
        String key = submission.key();
        if (submission.source().name().length() > LONGEST_NAME || (key != null && key.length() > LONGEST_NAME)) {
            fault = "a source's name and a message's key may have at most " + LONGEST_NAME + " characters";
        }
        byte[] body = submission.body().content();
        if (fault == null) {
            return new Arrival(submission, streams.reader().read(submission.format(), body), streams);
        }
        String text = new String(body, 0, Math.min(body.length, LONGEST_TEXT), StandardCharsets.UTF_8);
        return new Arrival(submission, new Unread(List.of(new MessageReader.Refused(0, text, fault))), streams);
    }

    long newest() {
        return IntStream.range(0, message.events().size())
                .mapToLong(message.events()::time)
                .max()
                .orElse(Long.MIN_VALUE);
    }

    boolean isUnreadable() {
        return message.events().size() == 0 && message.refused().stream().anyMatch(row -> row.line() == 0);
    }

    /** One of its events, as a line that could be sent again. */
    String spell(int index) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (EventLines lines = new EventLines(line, streams.catalog())) {
            lines.write(message.events(), index, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString(StandardCharsets.UTF_8).strip();
    }

    private record Unread(List<MessageReader.Refused> refused) implements MessageReader.Message {
        @Override
        public EventBatch events() {
            return EventBatch.EMPTY;
        }

        @Override
        public int line(int index) {
            throw new IndexOutOfBoundsException(index);
        }
    }
}
