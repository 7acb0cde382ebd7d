package org.fovea.learning.internal.command;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelCalls;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.fovea.learning.internal.shared.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model predict}. */
@Command(name = "predict", sortOptions = false, description = "Shows a model's answer to one example.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PredictCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Mixin
    private ModelArgument given = new ModelArgument();

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "VALUE", description = "One for each feature, in order.")
    private List<String> values = new ArrayList<>();

    @Override
    public void run() {
        Model model = command.workshop().reader().readUsers(given.read(command));
        ModelCalls calls = name -> model;
        try {
            new String(Json.write(calls.score(model.name(), values)), StandardCharsets.UTF_8)
                    .lines()
                    .forEach(command::say);
        } catch (TemplateException e) {
            throw new InputException(given.position(), "cannot-predict", e.problem());
        }
    }
}
