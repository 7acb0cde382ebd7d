package org.fovea.learning.internal.train;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.functions.Model;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.learning.Trainer;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.model.Workshop;
import org.fovea.learning.internal.shared.YamlSetting;
import org.fovea.yaml.Yaml;
import org.jspecify.annotations.Nullable;

/** Trains and evaluates. A model's file says how its examples were split, so that it is never judged on those it saw. */
public final class Training {
    private static final double USUAL_HOLDOUT = 0.2;
    private static final int FEWEST_TO_SPLIT = 10;

    private final Workshop workshop;

    /**
     * A model's scores.
     *
     * @param heldOut whether the data included those of its training, so that the examples it had learned from were left out
     */
    public record Evaluation(int examples, boolean heldOut, Map<String, Object> scores) {}

    public Training(Workshop workshop) {
        this.workshop = workshop;
    }

    /** Throws an InputException. */
    public ModelFile train(Recipe recipe, Frame data) {
        Frame frame = data.withCategories(recipe.categories());
        Trainer trainer = workshop.trainers().require(recipe.kind(), "kind of model", SourcePosition.of("--kind"));
        Map<String, String> options = new TreeMap<>(trainer.options());
        options.putAll(recipe.options());
        Setting settings = YamlSetting.of(Yaml.of(options, "--set"));
        settings.only(trainer.options().keySet().toArray(String[]::new));
        Roles roles = Roles.of(recipe, trainer, frame);
        Examples all = examples(frame, roles);
        double share =
                Objects.requireNonNullElse(recipe.holdout(), all.rows().size() < FEWEST_TO_SPLIT ? 0 : USUAL_HOLDOUT);
        Fingerprints rows = new Fingerprints(all);
        Split split = Split.of(rows, 0, rows.size(), share, frame.ordered(), recipe.seed());
        List<String> inputs = switch (roles.task()) {
            case RATE -> List.of("user", "count");
            case ASSOCIATE -> List.of("basket", "count");
            default -> roles.features();
        };
        try {
            ModelFile file = ModelFile.of(
                    recipe.name(),
                    recipe.version(),
                    trainer.name(),
                    inputs,
                    trainer.train(split.training(), settings, recipe.seed()));
            Map<String, @Nullable Object> how = new LinkedHashMap<>();
            how.put("task", roles.task().name().toLowerCase(Locale.ROOT));
            how.put("columns", roles.features());
            how.put(
                    "categories",
                    roles.features().stream()
                            .filter(name -> !frame.require(name).numeric())
                            .toList());
            how.put("target", roles.target());
            how.put("options", options);
            how.put("seed", Long.toString(recipe.seed()));
            how.put("data", rows.ofAll());
            how.put("holdout", share);
            how.put("examples", split.training().rows().size());
            how.put("heldOut", split.heldOut().rows().size());
            how.put(
                    "incomplete",
                    roles.task() == Trainer.Task.ASSOCIATE
                            ? 0
                            : frame.size() - all.rows().size());
            Model model = workshop.reader().read(file.toDocument(recipe.name()));
            how.put("scores", scores(model, file, split.heldOut()));
            return file.withTraining(how);
        } catch (IllegalArgumentException | TemplateException e) {
            throw new InputException(
                    SourcePosition.of(frame.origin()),
                    "cannot-train",
                    trainer.name() + " cannot be trained: " + e.getMessage());
        }
    }

    /** The column that a model was trained to give, if its file says. */
    public static @Nullable String targetOf(ModelFile file) {
        return file.training().isPresent() && file.training().get("target").data() instanceof String name ? name : null;
    }

    /** Throws an InputException. The target is null for the one that it was trained on, or else the last column. */
    public Evaluation evaluate(Model model, ModelFile file, Frame frame, @Nullable String target) {
        try {
            Parameters how = file.training();
            Examples all = how.isPresent()
                    ? examples(frame.withCategories(how.get("categories").texts()), trainedRoles(file, target))
                    : examples(frame, guessedRoles(model, frame, target));
            Optional<Examples> unseen =
                    how.isPresent() ? unseen(new Fingerprints(all), how, frame.ordered()) : Optional.empty();
            Examples used = unseen.orElse(all);
            if (used.rows().isEmpty()) {
                throw new IllegalArgumentException("it has learned from all of these examples; give it others");
            }
            return new Evaluation(used.rows().size(), unseen.isPresent(), scores(model, file, used));
        } catch (IllegalArgumentException | TemplateException e) {
            throw new InputException(
                    SourcePosition.of(frame.origin()),
                    "cannot-evaluate",
                    "the model cannot be evaluated: " + e.getMessage());
        }
    }

    /** Empty unless the examples of its training are among these. */
    private static Optional<Examples> unseen(Fingerprints rows, Parameters how, boolean ordered) {
        int count = (int) (how.get("examples").number() + how.get("heldOut").number());
        long seed = Long.parseLong(how.get("seed").text());
        double share = how.get("holdout").number();
        return rows.find(how.get("data").text(), count).stream()
                .mapToObj(from ->
                        Split.of(rows, from, from + count, share, ordered, seed).heldOut())
                .findFirst();
    }

    private static Roles trainedRoles(ModelFile file, @Nullable String target) {
        return new Roles(
                Trainer.Task.valueOf(file.training().get("task").text().toUpperCase(Locale.ROOT)),
                file.training().get("columns").texts(),
                target == null ? targetOf(file) : target);
    }

    private static Roles guessedRoles(Model model, Frame frame, @Nullable String target) {
        Object answer =
                model.apply(Collections.nCopies(model.features().size(), 0.0)).value();
        return new Roles(
                answer instanceof Double ? Trainer.Task.REGRESS : Trainer.Task.CLASSIFY,
                model.features(),
                target == null ? frame.names().get(frame.names().size() - 1) : target);
    }

    private static Examples examples(Frame frame, Roles roles) {
        Examples all = frame.examples(roles.task(), roles.features(), roles.target());
        if (all.rows().isEmpty()) {
            throw new InputException(
                    SourcePosition.of(frame.origin()),
                    "no-examples",
                    "no row has a value for each of "
                            + Stream.concat(roles.features().stream(), Stream.ofNullable(roles.target()))
                                    .collect(Collectors.joining(", ")));
        }
        return all;
    }

    private Map<String, Object> scores(Model model, ModelFile file, Examples examples) {
        if (examples.rows().isEmpty()) {
            return Map.of();
        }
        return examples.task() == Trainer.Task.RATE || examples.task() == Trainer.Task.ASSOCIATE
                ? workshop.trainers().find(file.kind()).orElseThrow().evaluate(file.parameters(), examples)
                : Scores.of(model, examples);
    }
}
