package org.fovea.live.internal.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fovea.api.events.Demand;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.StreamCatalog;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.format.ProgramSlot;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.format.Snapshot;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Latest;
import org.fovea.live.internal.shared.Streams;
import org.fovea.live.internal.store.StateTable;
import org.fovea.live.internal.store.StreamNumbers;

/** Processing as resumed from one snapshot, on one knowledge and one set of settings. One thread. */
final class Stage implements AutoCloseable {
    private final Core core;
    private final Managers managers;
    private final Compiler compiler;
    private final ProcessingSettings settings;
    private final StreamNumbers numbers;
    private final Latest latest;

    private final LiveProcessing processing;
    private final Feeder feeder;

    /**
     * Throws an InputException if a template or program that the snapshot needs cannot run.
     *
     * @param resume gives the processing at the snapshot, once the compiler holds its templates
     */
    Stage(
            Core core,
            Managers managers,
            Compiler compiler,
            Setup setup,
            Snapshot snapshot,
            Function<ProcessingSettings, LiveProcessing> resume) {
        this.core = core;
        this.managers = managers;
        this.compiler = compiler;
        this.settings = new ProcessingSettings(
                core.settings().processing().threads(), snapshot.history(), snapshot.budgets(), Set.of());
        StreamCatalog catalog = compiler.knowledge().streams();
        this.numbers = core.database().change(sql -> StreamNumbers.of(sql, compiler.knowledge()));
        this.latest = new Latest(catalog.size());
        try {
            snapshot.state().versions().stream()
                    .map(setup::version)
                    .forEach(version -> compiler.compile(version, () -> text(core, version)));
            setup.runningPrograms().forEach(version -> compiler.compile(core, version));
        } catch (InputException e) {
            // Events are taken even so. An earlier view, which knows the templates' prefixes, is the better one.
            if (core.board().streams() == null) {
                announce(setup);
            }
            throw e;
        }
        Streams streams = announce(setup);
        this.processing = resume.apply(settings);
        try {
            this.feeder = new Feeder(core, processing, snapshot, streams);
        } catch (RuntimeException e) {
            processing.close();
            throw e;
        }
    }

    static Snapshot snapshot(ProcessingState state, ProcessingSettings settings) {
        return new Snapshot(state, settings.history(), settings.budgets());
    }

    static Document text(Core core, Setup.Version version) {
        return core.database()
                .read(sql -> StateTable.document(sql, version.file(), version.content()))
                .orElseThrow();
    }

    Compiler compiler() {
        return compiler;
    }

    ProcessingSettings settings() {
        return settings;
    }

    LiveProcessing processing() {
        return processing;
    }

    Feeder feeder() {
        return feeder;
    }

    /** Gives the intake the streams, under the prefixes of the knowledge and of the templates that are watching. */
    Streams announce(Setup setup) {
        Map<String, ScenarioTemplate> templates = compiler.compiled();
        List<ScenarioTemplate> watching = setup.slots().values().stream()
                .flatMap(slot -> Optional.ofNullable(slot.running()).map(templates::get).stream())
                .toList();
        Map<String, CompiledProgram> programs = compiler.programs();
        Dependencies dependencies = Dependencies.of(watching).with(programs.values());
        Demand demand = Demand.union(
                setup.programs().values().stream().map(ProgramSlot::demand).toList());
        StreamCatalog catalog = StreamCatalog.shared(
                Stream.concat(Stream.of(compiler.knowledge()), watching.stream().map(ScenarioTemplate::knowledge))
                        .map(Knowledge::streams)
                        .toList());
        Streams streams = new Streams(
                compiler.knowledge(),
                catalog,
                managers.streams().messageReader(catalog, demand),
                numbers,
                latest,
                watching,
                List.copyOf(programs.values()));
        core.board().setStreams(streams);
        Map<String, List<Diagnostic>> warnings = new HashMap<>();
        templates.forEach((version, template) -> warnings.put(version, warnings(template, dependencies)));
        programs.forEach((version, program) -> warnings.put(version, dependencies.warnings(program)));
        core.board().setWarnings(warnings);
        core.flow().signal().changed();
        return streams;
    }

    private static List<Diagnostic> warnings(ScenarioTemplate template, Dependencies dependencies) {
        List<Diagnostic> warnings = new ArrayList<>(template.warnings());
        warnings.addAll(dependencies.unknownInputs(
                template, Diagnostic.Severity.WARNING, stream -> "its stream is silent until it is deployed"));
        return List.copyOf(warnings);
    }

    @Override
    public void close() {
        processing.close();
    }
}
