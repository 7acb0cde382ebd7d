package org.fovea.templates.internal;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.Document;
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
import org.osgi.service.component.annotations.ReferencePolicyOption;

/**
 * Deploys SPTL against a fixed set of engines and function libraries. Its references are static and greedy: the service
 * goes before any of them does and comes back after each change, which tells its users to deploy again.
 */
@Component(service = TemplateRepository.class)
public final class SptlTemplateRepository implements TemplateRepository {
    private final List<Engines.Offer> engines;
    private final List<FunctionLibrary> libraries;

    /** Takes only references to the engines, since getting an engine's service starts it. */
    @Activate
    public SptlTemplateRepository(
            BundleContext bundle,
            @Reference(name = "engines", policyOption = ReferencePolicyOption.GREEDY)
                    List<ServiceReference<RuleEngine>> engines,
            @Reference(name = "libraries", policyOption = ReferencePolicyOption.GREEDY)
                    List<FunctionLibrary> libraries) {
        this.engines = engines.stream()
                .sorted(Comparator.comparingInt(SptlTemplateRepository::ranking)
                        .reversed()
                        .thenComparing(SptlTemplateRepository::name))
                .map(service -> new Engines.Offer(name(service), () -> bundle.getService(service)))
                .toList();
        // By name, because the order in which bundles start must not decide between two types of one name.
        this.libraries = libraries.stream()
                .sorted(Comparator.comparing(library -> library.getClass().getName()))
                .toList();
    }

    /** For use without OSGi. Engines are asked in the map's order. */
    public SptlTemplateRepository(Map<String, RuleEngine> enginesBestFirst, List<FunctionLibrary> libraries) {
        this.engines = enginesBestFirst.entrySet().stream()
                .map(entry -> new Engines.Offer(entry.getKey(), entry::getValue))
                .toList();
        this.libraries = List.copyOf(libraries);
    }

    @Override
    public SourceFile read(Path file) {
        return TemplateFiles.read(file);
    }

    @Override
    public SourceFile read(Document document) {
        return TemplateFiles.read(document);
    }

    @Override
    public ScenarioTemplate deploy(SourceFile source, Knowledge knowledge, TemplateOptions options) {
        Engines chosen = Engines.choose(engines, options.ruleEngine());
        Diagnostics diagnostics = new Diagnostics();
        TemplateSyntax syntax = TemplateParser.parse(source, diagnostics);
        CheckedTemplate checked = Checker.check(syntax, knowledge, options.parameters(), diagnostics);
        return new TemplateCompiler(checked, new Functions(libraries, options.models()), chosen, diagnostics)
                .compile(options);
    }

    private static int ranking(ServiceReference<?> service) {
        return service.getProperty(Constants.SERVICE_RANKING) instanceof Integer ranking ? ranking : 0;
    }

    private static String name(ServiceReference<?> service) {
        return String.valueOf(service.getProperty(RuleEngine.NAME));
    }
}
