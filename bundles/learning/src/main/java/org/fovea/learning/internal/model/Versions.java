package org.fovea.learning.internal.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelUse;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** The versions that a history of changes has left. */
public final class Versions {
    private final Map<String, NavigableMap<Integer, ModelChange>> deployed = new TreeMap<>(NaturalOrder::compare);
    private final Map<String, Integer> highest = new HashMap<>();
    private final List<ModelChange> changes;

    public Versions(List<ModelChange> changes) {
        this.changes = changes;
        for (ModelChange change : changes) {
            NavigableMap<Integer, ModelChange> versions =
                    deployed.computeIfAbsent(change.name(), name -> new TreeMap<>());
            highest.merge(change.name(), change.version(), Math::max);
            versions.compute(change.version(), (version, before) -> change.file() == null ? null : change);
        }
    }

    public Set<String> names() {
        return deployed.keySet();
    }

    /** Those that have come and not gone, highest first. */
    public List<ModelChange> of(String name) {
        return List.copyOf(deployed.getOrDefault(name, Collections.emptyNavigableMap())
                .descendingMap()
                .values());
    }

    public List<ModelChange> all() {
        return names().stream().flatMap(name -> of(name).stream()).toList();
    }

    public Optional<ModelChange> inForce(String name) {
        return of(name).stream().findFirst();
    }

    /** A number that no version of the name has had. */
    public int next(String name) {
        return highest.getOrDefault(name, 0) + 1;
    }

    public InputException unknown(String name) {
        List<String> known =
                names().stream().filter(other -> !of(other).isEmpty()).toList();
        String choices = known.isEmpty() ? "there is none" : "there are: " + String.join(", ", known);
        return new InputException(
                Diagnostic.error(SourcePosition.of(name), ModelUse.UNKNOWN, "there is no model or table of this name")
                        .suggest(Objects.requireNonNullElse(Spelling.didYouMean(name, known), choices)));
    }

    public static boolean isOf(ModelChange change, Model model) {
        return change.name().equals(model.name()) && change.version() == model.version();
    }

    public static Document fileOf(ModelChange deployment) {
        return Objects.requireNonNull(deployment.file());
    }

    /**
     * Whether a version is new. Throws an InputException if it cannot join the others.
     *
     * @param present the version in force, or a default
     */
    public boolean admits(Model model, Document file, @Nullable Model present) {
        // Results name a version by its number, so a withdrawn one keeps it too.
        for (ModelChange twin : changes) {
            if (isOf(twin, model)
                    && twin.file() != null
                    && !fileOf(twin).sha256().equals(file.sha256())) {
                throw refusal(
                        file,
                        "version " + model.version() + " of \"" + model.name() + "\" has been used for other content",
                        "give this one version " + next(model.name()));
            }
        }
        if (of(model.name()).stream().anyMatch(twin -> isOf(twin, model))) {
            return false;
        }
        if (present != null) {
            requireFit(model, file, present);
        }
        return true;
    }

    private static void requireFit(Model model, Document file, Model present) {
        Optional<Answer> given = answer(model);
        Optional<Answer> expected = answer(present);
        String other = "version " + present.version() + " of \"" + present.name() + "\"";
        if (given.isPresent() && expected.isPresent() && !given.get().fits(expected.get())) {
            throw refusal(
                    file,
                    "this gives " + given.get() + ", but " + other + " gives " + expected.get(),
                    "give it another name");
        }
        if (!folded(model).equals(folded(present))) {
            throw refusal(
                    file,
                    "this takes " + String.join(", ", model.features()) + ", but " + other + " takes "
                            + String.join(", ", present.features()),
                    "train it on the same features in the same order, or give it another name");
        }
    }

    /** Empty for a bundle's model that has no answer for zeros. */
    private static Optional<Answer> answer(Model model) {
        try {
            return Optional.of(Answer.of(model));
        } catch (TemplateException e) {
            return Optional.empty();
        }
    }

    private static List<String> folded(Model model) {
        return model.features().stream()
                .map(feature -> feature.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static InputException refusal(Document file, String message, String hint) {
        return new InputException(Diagnostic.error(SourcePosition.of(file.name()), "model-mismatch", message)
                .suggest(hint));
    }
}
