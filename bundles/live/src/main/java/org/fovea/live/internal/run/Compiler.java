package org.fovea.live.internal.run;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.functions.ModelUse;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.live.internal.format.ProgramSlot;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.shared.Core;
import org.fovea.support.Languages;

/** Compiles versions of templates and programs on one knowledge, and tells a faulty one from one that only lacks something. */
final class Compiler {
    private static final Set<String> LACKS_CODE = Set.of("unknown-class", "unknown-function", "unknown-engine");

    private static final Set<String> LACKS_DATA = Set.of(ModelUse.UNKNOWN, ProcessingManager.MISSING_KNOWLEDGE);

    private final Managers managers;
    private final Knowledge knowledge;
    private final String engine;
    private final Map<String, ScenarioTemplate> compiled = new HashMap<>();

    private final Map<String, CompiledProgram> programs = new LinkedHashMap<>();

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
        TemplateOptions options = new TemplateOptions(version.parameters(), engine, managers.models());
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
        if (hasOnly(failure, Set.of(ProcessingManager.PHASE_0, Dependencies.CYCLE))
                || errors(failure).anyMatch(error -> ModelUse.MISFITS.contains(error.code()))) {
            throw failure;
        }
        if (hasOnly(failure, Set.of(ModelUse.UNKNOWN))) {
            return "it waits for a model: " + failure.summary();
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

    /** Throws an InputException if it cannot run. */
    CompiledProgram compile(ProgramSource source) {
        TemplateOptions options = new TemplateOptions(source.parameters(), engine, managers.models());
        CompiledProgram program =
                managers.languages().compile(source.document().name(), source, knowledge, options.models());
        List<Diagnostic> unknown = options.unknownParameters(List.of(), List.of(program));
        if (!unknown.isEmpty()) {
            throw new InputException(unknown);
        }
        return program;
    }

    /** Likewise for one that is to run here, which is kept. */
    CompiledProgram compile(Core core, ProgramSlot.Version version) {
        return programs.computeIfAbsent(
                version.id(),
                first -> compile(StoredPrograms.source(core, version)).withLive(true));
    }

    /** What a program that did not compile is waiting for. Throws an InputException if it is faulty instead. */
    static String lackOfProgram(InputException failure) {
        if (hasOnly(failure, LACKS_CODE) || hasOnly(failure, Set.of(Languages.UNKNOWN))) {
            return "it waits for a bundle: " + failure.summary();
        }
        if (errors(failure).allMatch(error -> LACKS_CODE.contains(error.code()) || LACKS_DATA.contains(error.code()))) {
            return "it waits: " + failure.summary();
        }
        throw failure;
    }

    void keep(String version, CompiledProgram program) {
        programs.put(version, program);
    }

    /** By version. */
    Map<String, CompiledProgram> programs() {
        return new LinkedHashMap<>(programs);
    }

    /** Drops what a state does not name. */
    void keepFor(ProcessingState state) {
        keepOnly(state.versions());
        programs.keySet()
                .retainAll(state.programs().stream()
                        .map(ProcessingState.Program::version)
                        .collect(Collectors.toSet()));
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
