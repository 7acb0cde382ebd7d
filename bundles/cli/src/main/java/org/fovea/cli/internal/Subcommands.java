package org.fovea.cli.internal;

import java.util.SortedSet;
import java.util.concurrent.Callable;

/** The subcommands that one command line may use. Closing it releases those that were created. */
interface Subcommands extends AutoCloseable {
    SortedSet<String> names();

    /** A new instance, and with it the services that it needs. */
    Callable<?> create(String name) throws UnavailableException;

    @Override
    void close();

    /** The command is installed, but cannot work. The message says why. */
    final class UnavailableException extends Exception {
        private static final long serialVersionUID = 1;

        UnavailableException(String command, String why) {
            super("the command " + command + " is not available: " + why);
        }
    }
}
