package org.fovea.live.internal.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.fovea.api.functions.ModelTimeline;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.processing.Activity;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.live.internal.format.Message;
import org.fovea.live.internal.format.ProgramFormat;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.format.Snapshot;
import org.fovea.live.internal.output.StoredOutput;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.store.ActionTable;
import org.fovea.live.internal.store.DerivedTable;
import org.fovea.live.internal.store.KnowledgeTable;
import org.fovea.live.internal.store.MessageTable;
import org.fovea.live.internal.store.Sql;
import org.fovea.live.internal.store.StateTable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Processing on one set of managers, tied to the store. One thread.
 *
 * <p>Output is a function of the snapshot and the journal, and is stored together with the watermark that it reaches.
 * So recovery repeats the work from the snapshot to that watermark in silence, and nothing is lost or told twice.
 * A program's message is stored with its watermark and its output, and is told again there. Every other change is stored together
 * with a new snapshot, and never needs repeating.
 */
final class Session implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);

    private final Core core;
    private final Managers managers;
    private final StoredOutput output;
    private final Activity activity;
    private final Runnable requireInCharge;
    private final List<Output> untold = new ArrayList<>();
    private final Meter meter;
    /** The stored messages that recovery has yet to tell again. */
    private final Queue<Message> toRepeat;

    private int unsavedMessages;
    private long told;
    private Setup setup;
    private Stage stage;

    /**
     * Resumes from the store. Throws a HeldException if a template cannot run on these managers.
     *
     * @param requireInCharge throws once another thread has taken over
     */
    Session(Core core, Managers managers, StoredOutput output, Activity activity, Runnable requireInCharge) {
        this.core = core;
        this.managers = managers;
        this.output = output;
        this.activity = activity;
        this.requireInCharge = requireInCharge;
        this.told = core.database().read(StateTable::told);
        this.setup = core.database().read(StateTable::setup);
        this.toRepeat = new ArrayDeque<>(core.database().read(MessageTable::read));
        this.unsavedMessages = toRepeat.size();
        Snapshot snapshot = core.database()
                .read(StateTable::snapshot)
                .orElseGet(() ->
                        Stage.snapshot(ProcessingState.EMPTY, core.settings().processing()));
        core.board().saved(setup, snapshot);
        LiveModels.load(core, managers.models(), setup);
        this.meter = new Meter(core.tally(), snapshot.state().iterations());
        this.stage = resume(snapshot, () -> compilerFor(core.database().read(sql -> StateTable.knowledge(sql, setup))));
    }

    private Stage resume(Snapshot snapshot, Supplier<Compiler> compilers) {
        try {
            Compiler compiler = compilers.get();
            return open(
                    snapshot,
                    compiler,
                    settings -> managers.processing()
                            .resume(
                                    snapshot.state(),
                                    compiler.compiled(),
                                    compiler.programs(),
                                    compiler.knowledge().streams(),
                                    settings,
                                    meter.stopwatch(),
                                    activity));
        } catch (InputException e) {
            throw new HeldException(e);
        }
    }

    private Stage open(Snapshot snapshot, Compiler compiler, Function<ProcessingSettings, LiveProcessing> processing) {
        requireInCharge.run();
        return new Stage(core, managers, compiler, setup, snapshot, processing);
    }

    Compiler compilerFor(List<Document> knowledge) {
        return new Compiler(
                managers, managers.knowledge().read(knowledge), core.settings().engine());
    }

    Core core() {
        return core;
    }

    Setup setup() {
        return setup;
    }

    Compiler compiler() {
        return stage.compiler();
    }

    LiveProcessing processing() {
        return stage.processing();
    }

    /** Takes the output of a change, to be stored with it. */
    ResultReceiver receiver() {
        return untold::add;
    }

    long watermark() {
        return stage.feeder().watermark();
    }

    /** Whether it is still repeating work whose output is stored. */
    boolean isRecovering() {
        return watermark() < told || !toRepeat.isEmpty();
    }

    boolean hasWork() {
        return stage.feeder().hasWork();
    }

    int untold() {
        return untold.size();
    }

    /** Returns how many events it fed. */
    int step() {
        if (!isRecovering()) {
            return stage.feeder().step(Long.MAX_VALUE, untold::add);
        }
        Message next = toRepeat.peek();
        if (next != null && next.watermark() <= watermark()) {
            tellAgain(toRepeat.remove());
            return 0;
        }
        return stage.feeder().step(next == null ? told : next.watermark(), repeated -> {});
    }

    /** Gives a program a message, stores that with its output, and returns the reply. Throws an InputException if it refuses. */
    @Nullable
    Object pass(Message message, ActionTable.@Nullable Draft action) {
        byte[] bytes = ProgramFormat.write(message);
        Object reply =
                processing().programs().tell(message.program(), message.content(), message.author(), untold::add);
        store(sql -> {
            MessageTable.add(sql, message.program(), bytes);
            record(sql, action);
        });
        unsavedMessages++;
        return reply;
    }

    /** In silence, since its output is stored. */
    void tellAgain(Message message) {
        try {
            processing().programs().tell(message.program(), message.content(), message.author(), repeated -> {});
        } catch (InputException e) {
            LOG.warn(
                    "{} now refuses a message of {} that it had taken: {}",
                    message.program(),
                    message.author(),
                    e.summary());
        }
    }

    /** How many messages the snapshot does not include. */
    int unsavedMessages() {
        return unsavedMessages;
    }

    /** Stores the output so far. Without any, there is nothing that recovery could tell twice. */
    void tell() {
        if (untold.isEmpty()) {
            requireInCharge.run();
            announce();
        } else {
            store(sql -> {});
        }
    }

    void save() {
        save(setup, List.of(), null);
    }

    /** Stores a change, the documents that it brings, and a snapshot that includes it. */
    void save(Setup changed, List<Document> documents, ActionTable.@Nullable Draft action) {
        boolean templatesChange = !changed.equals(setup);
        save(
                changed,
                Stage.snapshot(UnsavableException.stateOf(processing(), activity), stage.settings()),
                documents,
                action);
        if (templatesChange) {
            stage.announce(setup);
        }
    }

    /** Stores a change that holds from the watermark on, after a snapshot, so that no message before it is told again. */
    void saveAndThen(Consumer<Sql> change) {
        save();
        store(change);
    }

    ModelTimeline models() {
        return managers.models();
    }

    /** Stores a change of knowledge, and goes on with the processing that was opened on it. */
    void handOver(
            Setup changed,
            LiveProcessing successor,
            Compiler compiler,
            List<Document> documents,
            ActionTable.Draft action) {
        try {
            Snapshot snapshot = Stage.snapshot(successor.snapshot(), stage.settings());
            compiler.keepFor(snapshot.state());
            save(changed, snapshot, documents, action);
            stage.close();
            stage = open(snapshot, compiler, same -> successor);
        } catch (RuntimeException e) {
            successor.close();
            throw e;
        }
    }

    /** Whether the settings have changed since it was resumed. */
    boolean isOutdated() {
        return !stage.settings().equals(core.settings().processing())
                || !compiler().engine().equals(core.settings().engine());
    }

    /** Goes on with the present settings. */
    void update() {
        Snapshot snapshot = Stage.snapshot(
                UnsavableException.stateOf(processing(), activity),
                core.settings().processing());
        Knowledge knowledge = compiler().knowledge();
        save(setup, snapshot, List.of(), null);
        stage.close();
        stage = resume(
                snapshot,
                () -> new Compiler(managers, knowledge, core.settings().engine()));
    }

    private void save(Setup changed, Snapshot snapshot, List<Document> documents, ActionTable.@Nullable Draft action) {
        Setup trimmed = changed.trimmedTo(snapshot.state());
        byte[] bytes = UnsavableException.bytesOf(snapshot);
        store(sql -> {
            documents.forEach(document -> StateTable.add(sql, document));
            KnowledgeTable.record(sql, setup, trimmed, watermark());
            StateTable.save(sql, bytes, trimmed);
            DerivedTable.clear(sql);
            MessageTable.clear(sql);
            record(sql, action);
        });
        setup = trimmed;
        compiler().keepFor(snapshot.state());
        unsavedMessages = 0;
        core.board().saved(setup, snapshot);
        core.tally().tookSnapshot();
    }

    private void record(Sql sql, ActionTable.@Nullable Draft action) {
        if (action != null) {
            ActionTable.add(sql, action, core.clock().instant(), watermark());
        }
    }

    private void store(Consumer<Sql> alongside) {
        long reached = Math.max(told, watermark());
        output.append(untold, managers.format(), sql -> {
            // Within the transaction, so that it cannot slip in after its successor's first.
            requireInCharge.run();
            StateTable.setTold(sql, reached);
            DerivedTable.add(sql, untold);
            alongside.accept(sql);
        });
        untold.clear();
        told = reached;
        announce();
    }

    private void announce() {
        meter.count(processing().iterations());
        core.flow().told(Math.max(core.flow().told(), watermark()));
    }

    @Override
    public void close() {
        stage.close();
    }
}
