package org.fovea.api.processing;

import java.util.Map;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.results.ResultReceiver;
import org.jspecify.annotations.Nullable;

/** The programs of one processing. Only between two advances; a change counts from the watermark. */
public interface RunningPrograms {
    /** The code of a message or query for a program that is not on the schedule. */
    String NOT_RUNNING = "not-running";

    /**
     * Puts a program on the schedule, in place of the one of its name and with that one's state. Throws an
     * InputException, and changes nothing, if it cannot be opened or closes a cycle.
     *
     * @param version what snapshots call it
     * @param inherited the state to open it on, if none of its name is running
     */
    void deploy(String version, CompiledProgram program, @Nullable Object inherited, ResultReceiver receiver);

    /** Drops a program with its state. */
    void remove(String name);

    /** Returns its reply. Throws an InputException, and changes nothing, if it refuses. */
    @Nullable
    Object tell(String name, Map<String, @Nullable Object> message, String author, ResultReceiver receiver);

    /** Throws an InputException if it refuses. */
    @Nullable
    Object ask(String name, Map<String, @Nullable Object> query);
}
