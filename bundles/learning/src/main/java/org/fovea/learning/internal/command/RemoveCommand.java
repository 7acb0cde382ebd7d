package org.fovea.learning.internal.command;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model remove}. */
@Command(name = "remove", sortOptions = false, description = "Withdraws all versions of a name on a running server.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RemoveCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Parameters(paramLabel = "NAME", description = "The model or table.")
    private String name;

    @Override
    public void run() {
        command.say(command.server().remove(name));
    }
}
