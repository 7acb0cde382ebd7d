package org.fovea.learning.internal.command;

import org.fovea.api.functions.Model;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.train.Frame;
import org.fovea.learning.internal.train.Training;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model evaluate}. */
@Command(
        name = "evaluate",
        sortOptions = false,
        description = "Scores a model. Of the data that it was trained on, it takes only the held-out part.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class EvaluateCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Mixin
    private ModelArgument given = new ModelArgument();

    @Mixin
    private DataOptions data = new DataOptions();

    @Override
    public void run() {
        Document document = given.read(command);
        Model model = command.workshop().reader().readUsers(document);
        ModelFile file = ModelFile.read(document);
        Frame frame = data.read(command, file.kind(), Training.targetOf(file), model.features());
        Training.Evaluation result = new Training(command.workshop()).evaluate(model, file, frame, data.target());
        command.say("Version " + model.version() + " of \"" + model.name() + "\" on "
                + Figures.examples(result.examples()) + (result.heldOut() ? " held out from its training:" : ":"));
        command.say(Figures.table(result.scores()));
    }
}
