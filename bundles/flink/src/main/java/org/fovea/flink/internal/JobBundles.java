package org.fovea.flink.internal;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.partition.IndicationSplitter;
import org.fovea.api.template.TemplateRepository;
import org.fovea.api.topology.TopologyRunner;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;

/**
 * The bundles that phase 1 needs, as they are running here. A job is given these, so it has the same engines and
 * functions, plug-ins included. It stays equal until one of them comes, goes or is updated.
 *
 * @param providers by the name of a service's interface, the classes for the job's ServiceLoader, best first
 */
record JobBundles(List<BundleRevision> revisions, Map<String, List<String>> providers) {
    /** The services that the job makes by their constructors, and so only of these bundles. */
    private static final List<Map.Entry<Class<?>, String>> FIXED = List.of(
            Map.entry(KnowledgeBase.class, "org.fovea.knowledge-base"),
            Map.entry(TemplateRepository.class, "org.fovea.template-repository"),
            Map.entry(TopologyRunner.class, "org.fovea.topology"),
            Map.entry(IndicationSplitter.class, "org.fovea.indication"));

    /** Java and Flink have these, and the add-on the framework's. */
    private static final Pattern PRESENT = Pattern.compile("(javax|org\\.(osgi|slf4j|w3c|xml))(\\..*)?");

    /** Throws an InputException if a plug-in has replaced a part that the job cannot replace. */
    static JobBundles of(BundleContext context) {
        Set<Bundle> bundles = new LinkedHashSet<>(List.of(context.getBundle()));
        FIXED.forEach(part -> bundles.add(standard(context, part.getKey(), part.getValue())));
        Map<String, List<String>> providers = new TreeMap<>();
        for (Class<?> service : List.of(RuleEngine.class, FunctionLibrary.class)) {
            List<Class<?>> types = implementations(context, service);
            types.forEach(type -> bundles.add(Objects.requireNonNull(FrameworkUtil.getBundle(type))));
            providers.put(service.getName(), types.stream().map(Class::getName).toList());
        }
        // What offers itself to a ServiceLoader, such as the kinds of models.
        for (Bundle bundle : context.getBundles()) {
            if (bundle.getState() == Bundle.ACTIVE
                    && bundle.findEntries("META-INF/services", "org.fovea.*", false) != null) {
                bundles.add(bundle);
            }
        }
        Set<BundleRevision> revisions = new LinkedHashSet<>();
        bundles.forEach(bundle -> addWithImports(bundle.adapt(BundleWiring.class), revisions));
        return new JobBundles(List.copyOf(revisions), providers);
    }

    private static Bundle standard(BundleContext context, Class<?> service, String name) {
        ServiceReference<?> best = context.getServiceReference(service);
        Bundle bundle = best == null ? null : best.getBundle();
        if (bundle == null || !name.equals(bundle.getSymbolicName())) {
            throw Refusal.of(
                    "Flink runs Fovea's own " + service.getSimpleName() + ", but here "
                            + (bundle == null ? "there is none" : bundle.getSymbolicName() + " replaces it"),
                    "of plug-ins, only function libraries and rule engines go to Flink");
        }
        return bundle;
    }

    /** Those that a ServiceLoader can make. A template that needs another one fails in the job, which says why. */
    private static <S> List<Class<?>> implementations(BundleContext context, Class<S> service) {
        List<ServiceReference<S>> references;
        try {
            references = new ArrayList<>(context.getServiceReferences(service, null));
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
        references.sort(Comparator.reverseOrder());
        List<Class<?>> types = new ArrayList<>();
        for (ServiceReference<S> reference : references) {
            S instance = context.getService(reference);
            if (instance != null && isLoadable(instance.getClass())) {
                types.add(instance.getClass());
            }
            context.ungetService(reference);
        }
        return types;
    }

    private static boolean isLoadable(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && FrameworkUtil.getBundle(type) != null
                && Arrays.stream(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    private static void addWithImports(@Nullable BundleWiring wiring, Set<BundleRevision> revisions) {
        if (wiring == null || wiring.getBundle().getBundleId() == 0 || !revisions.add(wiring.getRevision())) {
            return;
        }
        for (BundleWire wire : wiring.getRequiredWires(BundleRevision.PACKAGE_NAMESPACE)) {
            Object name = wire.getCapability().getAttributes().get(BundleRevision.PACKAGE_NAMESPACE);
            if (!PRESENT.matcher(String.valueOf(name)).matches()) {
                addWithImports(wire.getProviderWiring(), revisions);
            }
        }
    }
}
