package org.fovea.shell.internal.deploy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.support.completers.FileCompleter;
import org.apache.karaf.shell.support.completers.StringsCompleter;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.live.ModelDeployments;
import org.fovea.shell.internal.support.FoveaCommand;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "model",
        description = "Trains, evaluates, deploys, lists and rolls back models, as fovea model does.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class ModelCommand extends FoveaCommand {
    @Argument(name = "action", required = true, description = "What to do; 'ACTION -h' describes it")
    @Completion(
            value = StringsCompleter.class,
            values = {"train", "evaluate", "predict", "list", "deploy", "rollback", "remove", "kinds"})
    private String action;

    @Argument(index = 1, name = "words", multiValued = true, description = "Its options and arguments")
    @Completion(FileCompleter.class)
    private List<String> words = List.of();

    @Override
    protected void run() {
        List<ModelDeployments> models = services(ModelDeployments.class);
        if (models.isEmpty()) {
            throw ModelRepository.notInstalled("fovea:model");
        }
        StringWriter text = new StringWriter();
        models.get(0)
                .command(
                        Stream.concat(Stream.of(action), words.stream()).toList(),
                        path("."),
                        who(),
                        new PrintWriter(text));
        say(text.toString().stripTrailing());
    }
}
