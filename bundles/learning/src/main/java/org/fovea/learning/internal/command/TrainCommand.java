package org.fovea.learning.internal.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Trainer;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.learning.internal.model.Administration;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.model.Versions;
import org.fovea.learning.internal.shared.Documents;
import org.fovea.learning.internal.train.Frame;
import org.fovea.learning.internal.train.Recipe;
import org.fovea.learning.internal.train.Training;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code fovea model train}. */
@Command(
        name = "train",
        sortOptions = false,
        description = "Learns a model, and scores it on examples that were held out.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TrainCommand implements Runnable {
    @ParentCommand
    private ModelCommand command;

    @Option(
            names = "--kind",
            required = true,
            paramLabel = "KIND",
            description = "Such as tree; 'model kinds' lists all.")
    private String kind;

    @Mixin
    private DataOptions data = new DataOptions();

    @Option(
            names = "--features",
            split = ",",
            paramLabel = "COLUMN",
            description = "Those to learn from, in order (default: all but ids and times).")
    private List<String> features = new ArrayList<>();

    @Option(
            names = "--categories",
            split = ",",
            paramLabel = "COLUMN",
            description = "Those whose numbers are only codes.")
    private List<String> categories = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Where the model is written (default: NAME.json, unless it is deployed).")
    private @Nullable Path out;

    @Option(names = "--deploy", description = "Switches it in on the server of --home.")
    private boolean deploy;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "What templates call it (default: the name of --out, or else of --data).")
    private @Nullable String name;

    @Option(names = "--version", paramLabel = "N", description = "Default: the next one of --home, or else 1.")
    private @Nullable Integer version;

    @Option(
            names = "--task",
            paramLabel = "classify|regress",
            description = "For a kind that does both (default: by the target's values).")
    private Trainer.@Nullable Task task;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "An option of the kind. Repeatable.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Decides all that is random (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(
            names = "--holdout",
            paramLabel = "SHARE",
            description = "The share of examples kept back (default: 0.2, or none of fewer than 10).")
    private @Nullable Double holdout;

    @Override
    public void run() {
        if (holdout != null && !(holdout >= 0 && holdout < 1)) {
            throw command.misuse("--holdout is a share from 0 to below 1, such as 0.2");
        }
        if (version != null && version < 1) {
            throw command.misuse("--version counts from 1");
        }
        String called = name();
        Path target = out != null || deploy ? out : command.path(called + ".json");
        Administration server = deploy ? command.server() : null;
        requireFree(target);
        int number = version != null ? version : command.hasHome() ? new Versions(command.changes()).next(called) : 1;
        Recipe recipe =
                new Recipe(called, number, kind, task, features, categories, data.target(), options, seed, holdout);
        Frame frame = data.read(command, kind, null, features);
        ModelFile model = new Training(command.workshop()).train(recipe, frame);
        warnOfTwins(model, frame);
        report(model);
        Document file = model.toDocument(called + "-" + number + ".json");
        if (target != null) {
            write(file, target);
            command.say("The model is in " + target);
        }
        if (server != null) {
            command.say(server.putModel(file));
        }
    }

    private String name() {
        Path file = out != null ? out : data.file();
        if (name == null && file == null) {
            throw command.misuse("Missing --name");
        }
        String called = name != null ? name : Documents.stem(String.valueOf(file));
        if (!ModelFile.isName(called)) {
            throw command.misuse(
                    "'" + called + "' cannot be a model's name; give one of letters, digits and ._- with --name");
        }
        return called;
    }

    /** Only a model is ever overwritten, so a slip cannot cost the data. */
    private static void requireFree(@Nullable Path target) {
        if (target != null && Files.exists(target)) {
            Document old = Documents.read(target);
            if (!Files.isRegularFile(target) || (old.content().length > 0 && !ModelFile.seemsOne(old))) {
                throw new InputException(
                        SourcePosition.of(target.toString()),
                        "in-the-way",
                        "this file is no model; name another with --out");
            }
        }
    }

    private void warnOfTwins(ModelFile model, Frame frame) {
        Parameters how = model.training();
        if (how.get("task").text().equalsIgnoreCase(Trainer.Task.ASSOCIATE.name())) {
            frame.nearTwinItems(how.get("columns").texts()).ifPresent(twins -> warnOf(frame.origin(), twins));
            return;
        }
        Stream.concat(how.get("categories").texts().stream(), Stream.ofNullable(Training.targetOf(model)))
                .forEach(column -> frame.nearTwins(column).ifPresent(twins -> warnOf(column, twins)));
    }

    private void warnOf(String holder, List<String> twins) {
        command.say("warning: " + holder + " has both \"" + twins.get(0) + "\" and \"" + twins.get(1)
                + "\", which count as different");
    }

    private void report(ModelFile model) {
        Parameters how = model.training();
        String target = Training.targetOf(model);
        command.say("Trained version " + model.version() + " of \"" + model.name() + "\" (" + model.kind() + ") on "
                + Figures.examples((long) how.get("examples").number()) + ": "
                + String.join(", ", how.get("columns").texts()) + (target == null ? "" : " -> " + target));
        if (how.get("incomplete").number() > 0) {
            command.say("Left out for an empty cell: "
                    + Figures.examples((long) how.get("incomplete").number()));
        }
        if (how.get("scores").data() instanceof Map<?, ?> scores && !scores.isEmpty()) {
            command.say("On " + Figures.examples((long) how.get("heldOut").number()) + " held out:");
            command.say(Figures.table(scores));
        } else {
            command.say("No example was held out, so there are no scores.");
        }
    }

    /** In one step, since a watched folder may be reading it. */
    private static void write(Document file, Path target) {
        Path folder = target.toAbsolutePath().resolveSibling("");
        Path draft = folder.resolve(
                "." + target.getFileName() + "." + ProcessHandle.current().pid());
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try {
                Files.write(draft, file.content());
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
    }
}
