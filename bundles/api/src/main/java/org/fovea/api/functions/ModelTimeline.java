package org.fovea.api.functions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;

/** Models made from their changes. A file is read when its version is first asked for. Calls take no lock. */
public final class ModelTimeline implements Models {
    private final Function<Document, Model> reader;
    private volatile State state = new State(List.of(), Map.of(), Map.of(), List.of());

    public ModelTimeline(Function<Document, Model> reader) {
        this.reader = reader;
    }

    @Override
    public @Nullable Model at(String name, long time) {
        List<Step> steps = state.steps.getOrDefault(name, List.of());
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (steps.get(i).time <= time) {
                Stored stored = steps.get(i).inForce;
                try {
                    return stored == null ? null : stored.model();
                } catch (InputException e) {
                    throw new TemplateException("\"" + name + "\" cannot be read: " + e.summary());
                }
            }
        }
        return null;
    }

    @Override
    public List<ModelChange> changes() {
        return state.changes;
    }

    /** Takes another history, in order of time. Files that were read already are not read again. */
    public synchronized void replace(List<ModelChange> changes) {
        Map<String, Stored> files = new HashMap<>();
        Map<String, TreeMap<Integer, Stored>> deployed = new HashMap<>();
        Map<String, List<Step>> steps = new HashMap<>();
        for (ModelChange change : changes) {
            TreeMap<Integer, Stored> versions = deployed.computeIfAbsent(change.name(), name -> new TreeMap<>());
            Document file = change.file();
            if (file == null) {
                versions.remove(change.version());
            } else {
                versions.put(
                        change.version(),
                        files.computeIfAbsent(
                                file.sha256(),
                                hash -> Objects.requireNonNullElseGet(state.files.get(hash), () -> new Stored(file))));
            }
            steps.computeIfAbsent(change.name(), name -> new ArrayList<>())
                    .add(new Step(
                            change.time(),
                            versions.isEmpty() ? null : versions.lastEntry().getValue()));
        }
        state = new State(
                List.copyOf(changes),
                steps,
                files,
                deployed.values().stream()
                        .flatMap(versions -> versions.values().stream())
                        .toList());
    }

    /** Reads every version that is not withdrawn. Throws an InputException if one cannot be read. */
    public void readDeployed() {
        state.deployed.forEach(Stored::model);
    }

    /** The versions that are in force after the last change, as if they had always been. */
    public Models newest() {
        State present = state;
        Map<String, ModelChange> inForce = new TreeMap<>();
        for (ModelChange change : present.changes) {
            List<Step> steps = Objects.requireNonNull(present.steps.get(change.name()));
            Stored last = steps.get(steps.size() - 1).inForce;
            Document file = change.file();
            if (last != null && file != null && last.file.sha256().equals(file.sha256())) {
                inForce.put(change.name(), new ModelChange(ModelChange.ALWAYS, change.name(), change.version(), file));
            }
        }
        ModelTimeline copy = new ModelTimeline(reader);
        copy.state = present;
        copy.replace(List.copyOf(inForce.values()));
        return copy;
    }

    private record State(
            List<ModelChange> changes,
            Map<String, List<Step>> steps,
            Map<String, Stored> files,
            List<Stored> deployed) {}

    private record Step(long time, @Nullable Stored inForce) {}

    private final class Stored {
        private final Document file;
        private volatile @Nullable Model model;

        Stored(Document file) {
            this.file = file;
        }

        Model model() {
            Model read = model;
            return read == null ? read() : read;
        }

        private synchronized Model read() {
            Model read = model == null ? reader.apply(file) : model;
            model = read;
            return read;
        }
    }
}
