package org.fovea.live.internal.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.live.internal.format.Setup;

/** Compiles versions of templates on one knowledge, and tells a faulty one from one that only lacks something. */
final class Compiler {
    private static final Set<String> LACKS_CODE = Set.of("unknown-class", "unknown-function", "unknown-engine");

    private final Managers managers;
    private final Knowledge knowledge;
    private final String engine;
    private final Map<String, ScenarioTemplate> compiled = new HashMap<>();

    Compiler(Managers managers, Knowledge knowledge, String engine) {
        this.managers = managers;
        this.knowledge = knowledge;
        this.engine = engine;
    }

    Knowledge knowledge() {
        return knowledge;
    }

    String engine() {
        return engine;
    }

    /** Throws an InputException if it cannot run. */
    ScenarioTemplate compile(Setup.Version version, Supplier<Document> text) {
        ScenarioTemplate template = compiled.get(version.id());
        if (template == null) {
            template = compile(version, text.get(), knowledge);
            compiled.put(version.id(), template);
        }
        return template;
    }

    private ScenarioTemplate compile(Setup.Version version, Document text, Knowledge on) {
        TemplateOptions options = new TemplateOptions(version.parameters(), engine);
        ScenarioTemplate template =
                managers.templates().deploy(managers.templates().read(text), on, options);
        List<Diagnostic> unknown = options.unknownParameters(List.of(template), List.of());
        if (!unknown.isEmpty()) {
            throw new InputException(unknown);
        }
        return template;
    }

    /** What a version that could not be started is waiting for. Throws an InputException if it is faulty instead. */
    String lack(Setup.Version version, Document text, InputException failure) {
        if (hasOnly(failure, Set.of(ProcessingManager.PHASE_0, Dependencies.CYCLE))) {
            throw failure;
        }
        if (hasOnly(failure, LACKS_CODE)) {
            return "it waits for a bundle: " + failure.summary();
        }
        try {
            compile(version, text, managers.knowledge().unknown());
        } catch (InputException alone) {
            if (!hasOnly(alone, LACKS_CODE)) {
                throw alone;
            }
            return "it waits for knowledge and a bundle: " + failure.summary();
        }
        return "it waits for knowledge: " + failure.summary();
    }

    /** By version. */
    Map<String, ScenarioTemplate> compiled() {
        return Map.copyOf(compiled);
    }

    void keepOnly(Set<String> versions) {
        compiled.keySet().retainAll(versions);
    }

    private static boolean hasOnly(InputException failure, Set<String> codes) {
        return errors(failure).allMatch(error -> codes.contains(error.code()));
    }

    private static Stream<Diagnostic> errors(InputException failure) {
        return failure.diagnostics().stream().filter(Diagnostic::isError);
    }
}
