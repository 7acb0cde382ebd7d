package org.fovea.desk.internal.channels;

import java.io.IOException;
import org.fovea.desk.internal.actions.Action;

/** A way out. One thread at a time. No message of it holds a secret, since operators read them. */
public interface Channel extends AutoCloseable {
    /** Returns once the receiver has it. It is tried again unless an {@link UndeliverableException} is thrown. */
    void deliver(Action action) throws IOException, InterruptedException;

    /** Throws if it would never deliver to these recipients of a rule with this owner. */
    default void admit(String to, String owner) throws UndeliverableException {}

    @Override
    default void close() {}
}
