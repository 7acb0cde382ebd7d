package org.fovea.cluster.internal.template;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.fovea.api.functions.Functions;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.cluster.internal.link.Link;
import org.fovea.cluster.internal.link.Server;
import org.fovea.wire.TemplateRecipe;
import org.fovea.wire.Wire;
import org.jspecify.annotations.Nullable;

/** A coordinator's templates, as other nodes get them. It holds none that processing has let go of. Any thread. */
public final class Blueprints {
    /** Each compiled template has functions of its own, which are equal only to themselves. */
    private final Map<Functions, Blueprint> newest = new WeakHashMap<>();

    private final Map<String, WeakReference<Document>> files = new HashMap<>();

    public synchronized Blueprint of(ScenarioTemplate template) {
        List<ModelChange> models = template.functions().models().changes();
        Blueprint blueprint = newest.get(template.functions());
        if (blueprint == null || !blueprint.isFor(models)) {
            files.values().removeIf(file -> file.get() == null);
            blueprint = draw(template, models, blueprint);
            newest.put(template.functions(), blueprint);
        }
        return blueprint;
    }

    private Blueprint draw(ScenarioTemplate template, List<ModelChange> models, @Nullable Blueprint earlier) {
        List<Document> held = new ArrayList<>();
        Function<Document, Manifest.File> offered = file -> {
            held.add(offer(file));
            return new Manifest.File(file.name(), file.sha256());
        };
        Manifest.Sources knowledge;
        if (earlier == null) {
            KnowledgeSources sources = template.knowledge().sources();
            knowledge = new Manifest.Sources(
                    sources.documents().stream().map(offered).toList(), sources.measurements());
        } else {
            held.addAll(earlier.knowledgeFiles());
            knowledge = earlier.knowledge();
        }
        List<Manifest.Change> changes = models.stream()
                .map(change -> new Manifest.Change(
                        change.time(),
                        change.name(),
                        change.version(),
                        change.file() == null ? null : offered.apply(change.file())))
                .toList();
        Manifest manifest = new Manifest(Wire.message(TemplateRecipe.of(template)::write), knowledge, changes);
        return new Blueprint(offer(new Document("manifest", Manifest.FORMAT.write(manifest))), held, knowledge, models);
    }

    /** Returns the one to hold, which may be an earlier one with the same content. */
    private Document offer(Document file) {
        Document known = find(file.sha256());
        if (known != null) {
            return known;
        }
        files.put(file.sha256(), new WeakReference<>(file));
        return file;
    }

    private synchronized @Nullable Document find(String hash) {
        WeakReference<Document> file = files.get(hash);
        return file == null ? null : file.get();
    }

    public Server serve(Link link, String coordinator) {
        return new Server(link, Parcel.address(coordinator), 1, Parcel.FORMAT, (caller, parcel) -> {
            Document file = find(parcel.hash());
            if (file == null) {
                throw new UnavailableException(
                        UnavailableException.Cause.AWAY, coordinator + " no longer has this template");
            }
            byte[] content = file.content();
            int length = Math.min(Parcel.BYTES, content.length - parcel.offset());
            return Parcel.PIECE.write(Arrays.copyOfRange(content, parcel.offset(), parcel.offset() + length));
        });
    }
}
