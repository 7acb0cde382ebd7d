package org.fovea.api.learning;

import java.util.List;
import java.util.Map;
import org.fovea.api.events.Event;
import org.fovea.api.functions.Functions;
import org.fovea.api.template.Formula;
import org.jspecify.annotations.Nullable;

/**
 * Whiteboard service: a stateful step of pipelines. Its life is {@link #init}, {@link Plan#open}, any number of
 * {@link Instance#push} and {@link Instance#heartbeat}, {@link Instance#done} if the input ends, and
 * {@link Instance#close}. It reads no clock and emits only from within these calls, so a replay gives the same output.
 */
public interface StreamOperator extends Named {
    long NEVER = Long.MAX_VALUE;

    default int leastInputs() {
        return 1;
    }

    default int mostInputs() {
        return Integer.MAX_VALUE;
    }

    /** Checks the step's settings, and throws an InputException for a mistake. Any thread. */
    Plan init(Setting settings, Context context);

    /** What a step is compiled against. */
    interface Context {
        List<Schema> inputs();

        Functions functions();

        /** Compiles a formula that may name an event's parts, its fields, and the given variables. */
        Formula formula(Setting text, String... variables);

        /** Compiles a part of a text, between two characters. */
        Formula formula(Setting text, int from, int to);

        /** The formula under a key, or else the given one. */
        Formula formula(Setting settings, String key, Formula fallback);

        /** Names fields that it looks for outside formulas, by which a file of such events is recognised. */
        void mayRead(List<String> fields);

        /** An event as formulas see it: its fields, {@code value}, {@code node}, {@code time}, {@code type} and {@code text}. */
        Map<String, @Nullable Object> variables(Event event);
    }

    /**
     * An input.
     *
     * @param fields null if only its events tell
     */
    record Schema(String name, @Nullable List<String> fields) {}

    /** A checked step. Immutable. */
    interface Plan {
        /** The fields of its output; null if only its events tell. */
        @Nullable
        List<String> fields();

        /** The state is null at first, and else what {@link Instance#save} gave under the same settings. */
        Instance open(Output output, @Nullable Object state);
    }

    /** Takes the events that a step makes, and stamps them with the present time. */
    interface Output {
        /** The value is NaN if there is none. The fields are plain data. */
        void emit(@Nullable String node, double value, Map<String, @Nullable Object> fields);
    }

    /** A running step. One thread at a time. A TemplateException costs only the event, and is reported. */
    interface Instance {
        /** An event of the input with this index. Times never go back. */
        void push(int input, Event event);

        /** When it next has work without an event. Must be cheap. */
        default long nextHeartbeat() {
            return NEVER;
        }

        /** All events before this time have come, and so have those that earlier steps made on this heartbeat. */
        default void heartbeat(long time) {}

        /** A replay's input has ended. */
        default void done() {}

        /** All its state, as a copy: null, booleans, numbers, text, Events, and arrays, lists and maps of these. */
        default @Nullable Object save() {
            return null;
        }

        default void close() {}
    }
}
