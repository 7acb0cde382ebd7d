package org.fovea.api.program;

import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * A running program. One thread at a time. It is a function of its state and its calls, which a server repeats in
 * silence after a kill: so it reads no clock, and acts on the world only through its lines, by way of an OutputSink.
 *
 * <p>What {@link #start}, {@link #receive}, {@link #wake} or {@link #finish} throws is reported as a problem, at its
 * place if it is a TemplateException, and the operator goes on. Long loops call {@code Interruption.check()}.
 */
public interface Operator extends AutoCloseable {
    long NEVER = Long.MAX_VALUE;

    /**
     * In a state that is a map, the member that holds people's work. A server keeps it when the program is removed, and
     * opens the next one of that kind and name on a map of this member alone.
     */
    String KEPT = "kept";

    /**
     * Its clock starts: at its deployment, or at the first event if none had come by then. Once for each version, and
     * not again after a restart. Only messages, queries and {@link #save} can come before it.
     */
    default void start() {}

    /** Each event comes once, with the first of the program's inputs that takes it. */
    void receive(Input input, Event event);

    /** When its earliest timer is due. Asked after every call that can change it, so it must be cheap. */
    default long nextWake() {
        return NEVER;
    }

    /** The clock has reached {@link #nextWake}, and no event of that time has come yet. */
    default void wake() {}

    /** The input of a replay or trial has ended. The clock stays a millisecond after the last event. */
    default void finish() {}

    /**
     * Takes a message, at the watermark. It may log and publish. An InputException refuses the message: what it wrote
     * is dropped, and it must leave its state as it was.
     *
     * @return plain data, for the sender
     */
    default @Nullable Object tell(Map<String, @Nullable Object> message, String author) {
        throw new InputException(SourcePosition.of("message"), "unknown-message", "this program takes no messages");
    }

    /** Answers with plain data that it will not change later, and changes nothing. An InputException refuses. */
    default @Nullable Object ask(Map<String, @Nullable Object> query) {
        throw new InputException(SourcePosition.of("query"), "unknown-query", "this program answers no queries");
    }

    /**
     * All its state, as a copy in plain data: null, booleans, numbers, text, Events, and arrays, lists, sets and maps of
     * these. Each comes back as the type that it had, and in its order.
     */
    @Nullable
    Object save();

    @Override
    default void close() {}
}
