package org.fovea.cluster.internal.template;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.functions.Models;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateRepository;
import org.fovea.cluster.internal.Node;
import org.fovea.cluster.internal.link.Calls;
import org.fovea.cluster.internal.link.Inability;
import org.fovea.cluster.internal.link.Recent;
import org.fovea.wire.TemplateRecipe;
import org.fovea.wire.Wire;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Compiles the coordinators' templates on this node, on its own copies of their knowledge. Any thread. */
@Component(service = Workshop.class)
public final class Workshop {
    private static final int VERSIONS_OF_KNOWLEDGE = 4;
    private static final int TEMPLATES = 256;
    private static final int MODELS = 64;
    private static final Duration FETCHING = Duration.ofSeconds(20);
    private static final Duration RETRY = Duration.ofSeconds(3);

    private final Calls calls;
    private final KnowledgeBase base;
    private final TemplateRepository repository;
    private final Function<Document, Model> reader;
    private final Recent<String, Replica> replicas = new Recent<>(TEMPLATES);
    private final Recent<Manifest.Sources, Bench> benches = new Recent<>(VERSIONS_OF_KNOWLEDGE);
    private final Recent<String, Document> modelFiles = new Recent<>(MODELS);
    private final Recent<String, Model> models = new Recent<>(MODELS);
    private final Recent<String, Setback> setbacks = new Recent<>(TEMPLATES);

    /** One version of the knowledge, with its templates by the hash of their recipe. */
    private record Bench(Knowledge knowledge, Recent<String, ScenarioTemplate> templates) {}

    private record Setback(long at, String reason) {}

    @Activate
    public Workshop(
            @Reference Node node,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) KnowledgeBase base,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) TemplateRepository repository,
            BundleContext bundle) {
        this(node.calls(), base, repository, file -> {
            ServiceReference<ModelRepository> learning = bundle.getServiceReference(ModelRepository.class);
            if (learning == null) {
                throw new Inability("lacks the feature fovea-learning");
            }
            return bundle.getService(learning).read(file);
        });
    }

    /** For use without OSGi. A second public constructor with four parameters would mislead it. */
    public static Workshop of(
            Calls calls, KnowledgeBase base, TemplateRepository repository, Function<Document, Model> reader) {
        return new Workshop(calls, base, repository, reader);
    }

    private Workshop(Calls calls, KnowledgeBase base, TemplateRepository repository, Function<Document, Model> reader) {
        this.calls = calls;
        this.base = base;
        this.repository = repository;
        this.reader = reader;
    }

    /** Fetches what it lacks from the coordinator. Throws an {@link Inability} if the template cannot run here. */
    public Replica replica(String coordinator, String blueprint) {
        Replica replica = replicas.get(blueprint);
        return replica == null ? prepare(coordinator, blueprint) : replica;
    }

    /** A setback stands for a while, or each call that a dead coordinator has left would wait for it anew. */
    private synchronized Replica prepare(String coordinator, String blueprint) {
        Setback setback = setbacks.get(coordinator + "/" + blueprint);
        if (setback == null || System.nanoTime() - setback.at() > RETRY.toNanos()) {
            try {
                return replicas.get(
                        blueprint, () -> build(coordinator, Manifest.FORMAT.read(fetch(coordinator, blueprint))));
            } catch (InputException e) {
                setback = new Setback(System.nanoTime(), "cannot compile the template: " + e.summary());
            } catch (UnavailableException | IllegalArgumentException e) {
                setback = new Setback(System.nanoTime(), "cannot get the template: " + e.getMessage());
            }
            setbacks.put(coordinator + "/" + blueprint, setback);
        }
        throw new Inability(setback.reason());
    }

    private Replica build(String coordinator, Manifest manifest) {
        Bench bench = bench(coordinator, manifest.knowledge());
        Models timeline = timeline(coordinator, manifest.models());
        TemplateRecipe recipe = TemplateRecipe.read(Wire.open(manifest.recipe()));
        ScenarioTemplate template = bench.templates()
                .get(
                        new Document("recipe", manifest.recipe()).sha256(),
                        () -> CurrentModels.with(
                                timeline,
                                () -> repository.deploy(
                                        recipe.source(),
                                        bench.knowledge(),
                                        recipe.options().withModels(new CurrentModels()))));
        return new Replica(template, timeline);
    }

    private Bench bench(String coordinator, Manifest.Sources sources) {
        Bench bench = benches.get(sources);
        if (bench == null) {
            List<Document> files = sources.files().stream()
                    .map(file -> document(coordinator, file))
                    .toList();
            bench = new Bench(base.read(files, sources.measurements()), new Recent<>(TEMPLATES));
            if (benches.put(sources, bench)) {
                // They would keep the knowledge that has gone.
                replicas.clear();
            }
        }
        return bench;
    }

    /** Reads every model now, since a node's own fault must not show later as an error of the template. */
    private Models timeline(String coordinator, List<Manifest.Change> changes) {
        Map<String, Model> read = new HashMap<>();
        List<ModelChange> history = new ArrayList<>();
        for (Manifest.Change change : changes) {
            Manifest.File named = change.file();
            Document file = named == null
                    ? null
                    : modelFiles.get(named.name() + "/" + named.hash(), () -> document(coordinator, named));
            if (file != null) {
                read.put(file.sha256(), models.get(file.sha256(), () -> reader.apply(file)));
            }
            history.add(new ModelChange(change.time(), change.name(), change.version(), file));
        }
        ModelTimeline timeline = new ModelTimeline(file -> Objects.requireNonNull(read.get(file.sha256())));
        timeline.replace(history);
        return timeline;
    }

    private Document document(String coordinator, Manifest.File file) {
        return new Document(file.name(), fetch(coordinator, file.hash()));
    }

    private byte[] fetch(String coordinator, String hash) {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        byte[] piece;
        do {
            byte[] question = Parcel.FORMAT.write(new Parcel(hash, content.size()));
            piece = Parcel.PIECE.read(
                    calls.call(Parcel.address(coordinator), question, FETCHING).await());
            content.writeBytes(piece);
        } while (piece.length == Parcel.BYTES);
        return content.toByteArray();
    }
}
