package org.fovea.templates.internal;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.fovea.templates.internal.check.CheckedTemplate;
import org.fovea.templates.internal.check.Checker;
import org.fovea.templates.internal.compiler.TemplateCompiler;
import org.fovea.templates.internal.parser.TemplateFiles;
import org.fovea.templates.internal.parser.TemplateParser;
import org.fovea.templates.internal.rules.Engines;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.text.Diagnostics;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Deploys SPTL against the engines and function libraries that are there at the time. */
@Component(service = TemplateRepository.class)
public final class SptlTemplateRepository implements TemplateRepository {
    private final Supplier<List<Engines.Offer>> engines;
    private final Supplier<List<FunctionLibrary>> libraries;

    /** References only, since getting an engine's service starts it. */
    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    private volatile List<ServiceReference<RuleEngine>> engineServices = List.of();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    private volatile List<FunctionLibrary> libraryServices = List.of();

    @Activate
    public SptlTemplateRepository(BundleContext bundle) {
        this.engines = () -> engineServices.stream()
                .sorted(Comparator.comparingInt(SptlTemplateRepository::ranking)
                        .reversed()
                        .thenComparing(SptlTemplateRepository::name))
                .map(service -> new Engines.Offer(name(service), () -> bundle.getService(service)))
                .toList();
        // By name, because the order in which bundles start must not decide between two types of one name.
        this.libraries = () -> libraryServices.stream()
                .sorted(Comparator.comparing(library -> library.getClass().getName()))
                .toList();
    }

    /** For use without OSGi. Engines are asked in the map's order. */
    public SptlTemplateRepository(Map<String, RuleEngine> enginesBestFirst, List<FunctionLibrary> libraries) {
        List<Engines.Offer> offers = enginesBestFirst.entrySet().stream()
                .map(entry -> new Engines.Offer(entry.getKey(), entry::getValue))
                .toList();
        List<FunctionLibrary> fixed = List.copyOf(libraries);
        this.engines = () -> offers;
        this.libraries = () -> fixed;
    }

    @Override
    public SourceFile read(Path file) {
        return TemplateFiles.read(file);
    }

    @Override
    public ScenarioTemplate deploy(SourceFile source, Knowledge knowledge, TemplateOptions options) {
        Engines chosen = Engines.choose(engines.get(), options.engine());
        Diagnostics diagnostics = new Diagnostics();
        TemplateSyntax syntax = TemplateParser.parse(source, diagnostics);
        CheckedTemplate checked = Checker.check(syntax, knowledge, options.parameters(), diagnostics);
        return new TemplateCompiler(checked, new Functions(libraries.get()), chosen, diagnostics).compile();
    }

    private static int ranking(ServiceReference<?> service) {
        return service.getProperty(Constants.SERVICE_RANKING) instanceof Integer ranking ? ranking : 0;
    }

    private static String name(ServiceReference<?> service) {
        return String.valueOf(service.getProperty(RuleEngine.NAME));
    }
}
