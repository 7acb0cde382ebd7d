package org.fovea.replay.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Times;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.replay.KnowledgeChange;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** Loads every version of the knowledge and deploys the templates on it, so that a fault shows before anything runs. */
final class Epochs {
    /** All are held in memory. */
    private static final int MOST_CHANGES = 1_000;

    private final Sources sources;

    /** A template on one version: deployed, or else refused. */
    private record Attempt(
            @Nullable ScenarioTemplate template, @Nullable InputException lack) {}

    Epochs(Sources sources) {
        this.sources = sources;
    }

    /** By time, and otherwise as given. Throws an InputException for a template that suits no version. */
    List<Epoch> of(Knowledge first, List<KnowledgeChange> changes, Function<List<Path>, Knowledge> load) {
        if (changes.size() > MOST_CHANGES) {
            throw new InputException(Diagnostic.error(
                            SourcePosition.of("--knowledge-at"),
                            "too-large",
                            "a replay may have at most " + MOST_CHANGES + " changes of knowledge")
                    .suggest("replay a shorter span"));
        }
        List<Epoch> epochs = new ArrayList<>();
        epochs.add(Epoch.empty(ProcessingState.NOT_STARTED, "--knowledge", first));
        changes.stream()
                .sorted(Comparator.comparingLong(KnowledgeChange::time))
                .forEach(change -> epochs.add(Epoch.empty(
                        change.time(), "--knowledge-at " + Times.format(change.time()), load.apply(change.files()))));
        List<List<Attempt>> attempts = sources.templates().stream()
                .map(source -> epochs.stream()
                        .map(epoch -> attempt(source, epoch.knowledge()))
                        .toList())
                .toList();
        Deployment deployment = Deployment.of(
                attempts.stream()
                        .<Supplier<ScenarioTemplate>>map(each -> () -> firstDeployed(each))
                        .toList(),
                sources.compilers(first),
                sources.options());
        deployment.requireInputs();
        for (Epoch epoch : epochs) {
            List<CompiledProgram> programs = epoch.since() == ProcessingState.NOT_STARTED
                    ? deployment.programs()
                    : sources.compilers(epoch.knowledge()).stream()
                            .map(Supplier::get)
                            .toList();
            programs.forEach(program -> epoch.programs().put(program.name(), program));
        }
        List<ScenarioTemplate> templates = deployment.templates();
        for (int place = 0; place < templates.size(); place++) {
            String name = templates.get(place).name();
            for (int i = 0; i < epochs.size(); i++) {
                Attempt attempt = attempts.get(place).get(i);
                if (attempt.template() != null) {
                    epochs.get(i).templates().put(name, attempt.template());
                } else {
                    epochs.get(i).lacks().put(name, Objects.requireNonNull(attempt.lack()));
                }
            }
        }
        return epochs;
    }

    private Attempt attempt(SourceFile source, Knowledge knowledge) {
        try {
            return new Attempt(sources.deploy(source, knowledge), null);
        } catch (InputException e) {
            return new Attempt(null, e);
        }
    }

    private static ScenarioTemplate firstDeployed(List<Attempt> attempts) {
        return attempts.stream()
                .flatMap(attempt -> Stream.ofNullable(attempt.template()))
                .findFirst()
                .orElseThrow(() -> Objects.requireNonNull(attempts.get(0).lack()));
    }
}
