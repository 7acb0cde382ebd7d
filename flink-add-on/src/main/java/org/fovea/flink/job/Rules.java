package org.fovea.flink.job;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.api.partition.SplitPhaseOne;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.topology.TopologyState;
import org.fovea.flink.internal.protocol.JobPlan;
import org.fovea.flink.link.Explained;
import org.fovea.indication.internal.LocalIndicationManager;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.templates.internal.SptlTemplateRepository;
import org.fovea.topology.internal.InstantTopologyRunner;
import org.jspecify.annotations.Nullable;

/** A job's template, compiled without OSGi by the same parts as in Fovea's process. */
final class Rules {
    /** The tasks of one JVM share knowledge, which is immutable and large. */
    private static final Map<List<String>, WeakReference<Knowledge>> READ = new HashMap<>();

    private final JobPlan plan;
    private final Knowledge knowledge;
    private final ModelTimeline models;
    private final ScenarioTemplate template;
    private @Nullable ModelRepository modelRepository;

    Rules(JobPlan plan) {
        this.plan = plan;
        this.knowledge = read(plan.knowledge());
        this.models = new ModelTimeline(this::readModel);
        models.replace(plan.models());
        Map<String, RuleEngine> engines = new LinkedHashMap<>();
        all(RuleEngine.class).forEach(engine -> engines.put(name(engine), engine));
        List<FunctionLibrary> libraries = all(FunctionLibrary.class)
                .sorted(Comparator.comparing(library -> library.getClass().getName()))
                .toList();
        this.template = new SptlTemplateRepository(engines, libraries)
                .deploy(
                        plan.recipe().source(),
                        knowledge,
                        plan.recipe().options().withModels(models));
    }

    ModelTimeline models() {
        return models;
    }

    SplitPhaseOne.Part open(int partition, TopologyState state) {
        return new LocalIndicationManager(new InstantTopologyRunner())
                .split(template, plan.partitions())
                .open(partition, state, plan.budgets());
    }

    /** For the user, in one line. */
    static String explain(Throwable failure) {
        return failure instanceof InputException mistakes
                ? "it does not compile: " + mistakes.summary()
                        + "; a plug-in goes to Flink only if its class is public and has a constructor without arguments"
                : "phase 1 failed with " + failure
                        + (failure.getCause() == null ? "" : ": " + Explained.reason(failure));
    }

    private synchronized Model readModel(Document file) {
        if (modelRepository == null) {
            modelRepository = all(ModelRepository.class)
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("no bundle offers a ModelRepository to the job"));
        }
        return modelRepository.read(file);
    }

    /** Without OSGi there is no service property: DroolsEngine is "drools". */
    private static String name(RuleEngine engine) {
        return engine.getClass().getSimpleName().replaceFirst("Engine$", "").toLowerCase(Locale.ROOT);
    }

    private static <S> Stream<S> all(Class<S> service) {
        return ServiceLoader.load(service, Rules.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get);
    }

    private static synchronized Knowledge read(KnowledgeSources sources) {
        List<String> key = new ArrayList<>(sources.measurements());
        sources.documents().forEach(document -> key.add(document.sha256() + document.name()));
        READ.values().removeIf(reference -> reference.get() == null);
        Knowledge known = READ.containsKey(key) ? READ.get(key).get() : null;
        if (known == null) {
            known = sources.readWith(new JenaKnowledgeBase());
            READ.put(key, new WeakReference<>(known));
        }
        return known;
    }
}
