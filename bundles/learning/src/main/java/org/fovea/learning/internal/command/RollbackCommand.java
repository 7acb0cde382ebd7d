package org.fovea.learning.internal.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model rollback}. */
@Command(
        name = "rollback",
        sortOptions = false,
        description = "Withdraws the active version on a running server, so that the one before answers again.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RollbackCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Parameters(paramLabel = "NAME", description = "The model or table.")
    private String name;

    @Option(names = "--to", paramLabel = "VERSION", description = "Withdraws all versions above this one.")
    private @Nullable Integer to;

    @Override
    public void run() {
        command.say(command.server().rollback(name, to));
    }
}
