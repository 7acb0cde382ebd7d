package org.fovea.live.internal.run;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.fovea.api.live.UnavailableException;
import org.fovea.live.internal.shared.Flow;
import org.jspecify.annotations.Nullable;

/** The commands that wait for the processing thread. They outlast its replacement. Any thread. */
final class Mailbox {
    private final Flow flow;
    private final Queue<Command<?>> commands = new ConcurrentLinkedQueue<>();

    Mailbox(Flow flow) {
        this.flow = flow;
    }

    /** Runs work after all that was accepted before this call. */
    <T> T afterBacklog(Function<Session, T> work) {
        return call(new Command<>(flow.end().watermark(), work));
    }

    /** Runs work ahead of any backlog, which a runaway situation may be the cause of. */
    <T> T atOnce(Function<Session, T> work) {
        return call(new Command<>(Long.MIN_VALUE, work));
    }

    private <T> T call(Command<T> command) {
        commands.add(command);
        flow.signal().changed();
        try {
            flow.awaitWork(command::isDone);
        } catch (UnavailableException e) {
            // Once it has been taken it may take effect, and the caller must hear whether it did.
            if (commands.remove(command)) {
                throw e;
            }
        }
        return command.outcome();
    }

    boolean hasDue(long watermark) {
        return commands.stream().anyMatch(command -> command.isDueAt(watermark));
    }

    @Nullable
    Command<?> takeDue(long watermark) {
        // Its caller may withdraw it at the same moment, so removing it decides who has it.
        for (Command<?> command : List.copyOf(commands)) {
            if (command.isDueAt(watermark) && commands.remove(command)) {
                return command;
            }
        }
        return null;
    }
}
