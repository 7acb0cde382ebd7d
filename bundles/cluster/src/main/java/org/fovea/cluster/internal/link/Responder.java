package org.fovea.cluster.internal.link;

import java.util.function.BooleanSupplier;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;
import org.fovea.wire.ValueFormat;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a call into its answer, whatever becomes of the work. One thread. */
final class Responder<T> {
    private static final Logger LOG = LoggerFactory.getLogger(Responder.class);
    private static final int MOST_DELIVERIES = 5;
    private static final int REMEMBERED_CALLS = 1024;
    private static final int REMEMBERED_BYTES = 4096;
    private static final int LONGEST_REASON = 2000;

    private final String node;
    private final ValueFormat<T> questions;
    private final Server.Handler<T> handler;
    private final BooleanSupplier stopping;

    /** So that a call that was repeated does not act twice, or hang twice. */
    private final Recent<String, Letter> answered = new Recent<>(REMEMBERED_CALLS);

    Responder(String node, ValueFormat<T> questions, Server.Handler<T> handler, BooleanSupplier stopping) {
        this.node = node;
        this.questions = questions;
        this.handler = handler;
        this.stopping = stopping;
    }

    Letter answer(Letter call, int deliveries) {
        Letter answer = answered.get(call.id());
        if (answer != null) {
            return answer;
        }
        answer = deliveries > MOST_DELIVERIES
                ? without(call, Letter.Kind.RUNAWAY, "the node that worked on it ended " + MOST_DELIVERIES + " times")
                : work(call);
        if (answer.kind() != Letter.Kind.DONE && stopping.getAsBoolean()) {
            return without(call, Letter.Kind.UNABLE, node + " is stopping");
        }
        boolean last = answer.kind() != Letter.Kind.UNABLE && answer.kind() != Letter.Kind.FAILED;
        if (last && answer.body().length <= REMEMBERED_BYTES) {
            answered.put(call.id(), answer);
        }
        return answer;
    }

    private Letter work(Letter call) {
        try {
            return new Letter(call.id(), node, Letter.Kind.DONE, "", handler.answer(call.sender(), read(call)));
        } catch (InputException e) {
            return new Letter(
                    call.id(),
                    node,
                    Letter.Kind.REFUSED,
                    "",
                    Letter.Mistakes.FORMAT.write(new Letter.Mistakes(e.diagnostics())));
        } catch (UnavailableException e) {
            return new Letter(
                    call.id(),
                    node,
                    Letter.Kind.UNAVAILABLE,
                    String.valueOf(e.getMessage()),
                    Letter.CAUSE.write(e.why()));
        } catch (Inability e) {
            return without(call, Letter.Kind.UNABLE, node + " " + e.getMessage());
        } catch (Fault e) {
            return without(call, Letter.Kind.RUNAWAY, e.getMessage() + ", on " + node);
        } catch (RuntimeException | Error e) {
            LOG.error("A call from {} failed", call.sender(), e);
            return without(call, Letter.Kind.FAILED, "it failed on " + node + " with " + e);
        }
    }

    private T read(Letter call) {
        try {
            return questions.read(call.body());
        } catch (IllegalArgumentException e) {
            throw new Inability("cannot read the call: " + e.getMessage());
        }
    }

    private Letter without(Letter call, Letter.Kind kind, String reason) {
        return new Letter(
                call.id(), node, kind, reason.substring(0, Math.min(reason.length(), LONGEST_REASON)), new byte[0]);
    }
}
