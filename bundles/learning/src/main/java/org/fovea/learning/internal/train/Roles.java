package org.fovea.learning.internal.train;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fovea.api.learning.Examples;
import org.fovea.api.learning.Trainer;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** What is learned from which columns. */
record Roles(
        Trainer.Task task, List<String> features, @Nullable String target) {
    private static final int FEW_LABELS = 10;
    private static final Pattern ID = Pattern.compile(".*(?:[ _.-](?i:id)|\\p{Ll}I[dD])");
    private static final List<String> NO_FEATURES =
            List.of("id", "time", "timestamp", "date", "datetime", "statedTime", "node", "measurement");

    /** By default the last column is the target, and all others but ids and times are features. */
    static Roles of(Recipe recipe, Trainer trainer, Frame frame) {
        Trainer.Task usual = trainer.tasks().get(0);
        List<String> columns = frame.names();
        String target =
                recipe.target() == null ? null : frame.require(recipe.target()).name();
        if (usual == Trainer.Task.CLUSTER || usual == Trainer.Task.ASSOCIATE) {
            refuseIf(target != null, "--target", trainer.name() + " learns without a target");
        } else if (target == null) {
            refuseIf(frame.ordered(), "--target", "name the measurement to learn: " + String.join(", ", columns));
            target = columns.get(usual == Trainer.Task.RATE ? Math.min(2, columns.size() - 1) : columns.size() - 1);
        }
        List<String> features = recipe.features().isEmpty()
                ? usualFeatures(frame, usual, target)
                : recipe.features().stream()
                        .map(name -> frame.require(name).name())
                        .toList();
        refuseIf(features.isEmpty(), frame.origin(), "no row has a value to learn from");
        refuseIf(target != null && features.contains(target), "--features", "the target cannot be a feature");
        refuseIf(Set.copyOf(features).size() < features.size(), "--features", "name each feature once");
        refuseIf(
                usual == Trainer.Task.RATE && features.size() != 2,
                "--features",
                "name the user's and the item's column");
        Trainer.Task task = recipe.task() != null
                ? recipe.task()
                : target == null ? usual : taskFor(trainer, frame, frame.require(target));
        refuseIf(!trainer.tasks().contains(task), "--task", trainer.name() + " cannot do this");
        return new Roles(task, features, target);
    }

    private static List<String> usualFeatures(Frame frame, Trainer.Task task, @Nullable String target) {
        Stream<Frame.Series> others =
                frame.columns().stream().filter(column -> !column.name().equals(target));
        return (switch (task) {
                    case RATE -> others.limit(2);
                    case ASSOCIATE -> others;
                    default ->
                        others.filter(column -> NO_FEATURES.stream().noneMatch(column.isCalled()))
                                .filter(column -> !isSerial(column, frame) && isFilled(column, frame, target));
                })
                .map(Frame.Series::name)
                .toList();
    }

    /** One that is empty wherever the target has a value would leave no example. */
    private static boolean isFilled(Frame.Series column, Frame frame, @Nullable String target) {
        Frame.Series wanted = target == null ? column : frame.require(target);
        return IntStream.range(0, frame.size())
                .anyMatch(row ->
                        column.label().apply(row) != null && wanted.label().apply(row) != null);
    }

    /** Such as sample_id, by which a model would tell the rows of a sorted table apart. */
    private static boolean isSerial(Frame.Series column, Frame frame) {
        return ID.matcher(column.name()).matches()
                && frame.labels(column).distinct().count() == frame.size();
    }

    private static Trainer.Task taskFor(Trainer trainer, Frame frame, Frame.Series target) {
        List<String> values = frame.labels(target).distinct().toList();
        if (trainer.tasks().size() > 1) {
            // A few whole numbers that recur are labels.
            boolean few = values.size() <= Math.min(FEW_LABELS, frame.size() / 2)
                    && values.stream().allMatch(value -> Examples.answer(value) instanceof Integer);
            return few || !target.numeric() ? Trainer.Task.CLASSIFY : Trainer.Task.REGRESS;
        }
        Trainer.Task only = trainer.tasks().get(0);
        refuseIf(
                only == Trainer.Task.CLASSIFY
                        && target.numeric()
                        && values.size() > Math.max(FEW_LABELS, frame.size() / 4),
                "--kind",
                trainer.name() + " gives labels, but " + target.name() + " has " + values.size()
                        + " different numbers; take linear, tree, knn or network, or add --task classify");
        return only;
    }

    private static void refuseIf(boolean wrong, String where, String message) {
        if (wrong) {
            throw new InputException(SourcePosition.of(where), "bad-option", message);
        }
    }
}
