package org.fovea.streams.internal.message;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fovea.api.events.EventBatch;
import org.fovea.api.events.MessageReader.Message;
import org.fovea.api.events.MessageReader.Refused;
import org.fovea.api.source.Diagnostic;
import org.fovea.streams.internal.text.MessageRows;
import org.jspecify.annotations.Nullable;

/** Gathers what one message holds. */
final class Contents implements Message {
    private static final int LONGEST_TEXT = 1000;
    private static final int MOST_LISTED = 100_000;

    private final EventBatch.Builder events;
    private final List<Refused> refused = new ArrayList<>();
    private int[] lines;
    private int unlisted;
    private int firstUnlistedLine;

    Contents(int capacity) {
        events = new EventBatch.Builder(capacity);
        lines = new int[capacity];
    }

    void add(int line, long time, int stream, double value, @Nullable Object payload) {
        if (events.size() == lines.length) {
            lines = Arrays.copyOf(lines, lines.length * 2 + 1);
        }
        lines[events.size()] = line;
        events.add(time, stream, value, payload);
    }

    void refuseAll(String reason) {
        refused.add(new Refused(0, "", reason));
    }

    void refuse(MessageRows rows, Diagnostic fault) {
        if (refused.size() < MOST_LISTED) {
            // Options of the command line are no help to a sender.
            String remedy = fault.suggestion();
            String reason = fault.message() + (remedy == null || remedy.contains("--") ? "" : "; " + remedy);
            refused.add(new Refused(rows.line(), rows.text(LONGEST_TEXT), reason));
        } else if (unlisted++ == 0) {
            firstUnlistedLine = rows.line();
        }
    }

    void refuse(int line, String reason) {
        if (refused.size() < MOST_LISTED) {
            refused.add(new Refused(line, "", reason));
        } else if (unlisted++ == 0) {
            firstUnlistedLine = line;
        }
    }

    Message finish() {
        if (unlisted > 0) {
            refused.add(new Refused(firstUnlistedLine, "", "refused rows from here on, not listed: " + unlisted));
        }
        return this;
    }

    @Override
    public EventBatch events() {
        return events.build();
    }

    @Override
    public int line(int index) {
        return lines[index];
    }

    @Override
    public List<Refused> refused() {
        return refused;
    }
}
