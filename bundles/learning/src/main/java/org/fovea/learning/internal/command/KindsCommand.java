package org.fovea.learning.internal.command;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.learning.Trainer;
import org.fovea.learning.internal.shared.Catalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model kinds}. */
@Command(
        name = "kinds",
        sortOptions = false,
        description = "Lists the kinds of model, with the defaults of their options.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class KindsCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Override
    public void run() {
        Catalog<Trainer> trainers = command.workshop().trainers();
        Stream<List<String>> rows = trainers.names().stream()
                .flatMap(name -> trainers.find(name).stream())
                .map(KindsCommand::row);
        command.say(Stream.concat(Stream.of(List.of("KIND", "TASKS", "OPTIONS")), rows)
                .toList());
    }

    private static List<String> row(Trainer trainer) {
        return List.of(
                trainer.name(),
                trainer.tasks().stream()
                        .map(task -> task.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", ")),
                new TreeMap<>(trainer.options())
                        .entrySet().stream().map(Object::toString).collect(Collectors.joining(" ")));
    }
}
