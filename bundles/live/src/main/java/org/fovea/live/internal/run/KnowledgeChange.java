package org.fovea.live.internal.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.Deployments;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.store.ActionTable;
import org.fovea.live.internal.store.StateTable;
import org.jspecify.annotations.Nullable;

/** Moves a session to other knowledge. Everything sees it from one watermark on, and windows keep their events. */
final class KnowledgeChange {
    private final Session session;
    private final String name;
    private final @Nullable Document document;
    private Setup setup;

    /** A null document removes the part. */
    KnowledgeChange(Session session, String name, @Nullable Document document) {
        this.session = session;
        this.name = name;
        this.document = document;
        this.setup = session.setup().withKnowledge(name, document == null ? null : partOf(document));
    }

    static Deployments.Part partOf(Document document) {
        return new Deployments.Part(document.name(), document.sha256(), document.content().length);
    }

    /** False if nothing changes. Throws an InputException if it is faulty, or would strand live situations. */
    boolean apply(String who) {
        if (setup.equals(session.setup())) {
            return false;
        }
        Compiler compiler = session.compilerFor(documents());
        ProcessingState state = session.processing().snapshot();
        for (ProcessingState.Scenario scenario : state.scenarios()) {
            try {
                check(scenario, compiler);
            } catch (InputException e) {
                suspend(scenario, e);
                state = state.without(scenario.name(), scenario.started());
            }
        }
        state.scenarios()
                .forEach(scenario -> scenario.situations().forEach(situation -> requireSameNames(situation, compiler)));
        compiler.keepOnly(state.versions());
        session.restart(
                setup,
                state,
                compiler,
                document == null ? List.of() : List.of(document),
                document == null
                        ? new ActionTable.Draft(who, "remove-knowledge", name, "")
                        : new ActionTable.Draft(who, "put-knowledge", name, "version " + document.sha256()));
        return true;
    }

    private List<Document> documents() {
        List<Document> documents = new ArrayList<>(
                session.core().database().read(sql -> StateTable.knowledge(sql, setup.withKnowledge(name, null))));
        if (document != null) {
            documents.add(document);
        }
        documents.sort(Comparator.comparing(Document::name));
        return documents;
    }

    private void check(ProcessingState.Scenario scenario, Compiler compiler) {
        scenario.situations().forEach(situation -> compile(situation.version(), compiler));
        if (scenario.version() != null) {
            session.tryOut(compile(scenario.version(), compiler));
        }
    }

    /** Areas and contexts hold nodes by their prefixed names, and would lose track of one that got another. */
    private void requireSameNames(ProcessingState.Situation situation, Compiler compiler) {
        ScenarioTemplate before = compile(situation.version(), session.compiler());
        Knowledge after = compile(situation.version(), compiler).knowledge();
        AreaRegistration held = situation.registration();
        for (String node :
                Stream.concat(held.locked().stream(), held.focus().stream()).toList()) {
            String iri = before.knowledge().iri(node);
            if (iri != null && !after.node(iri).equals(node)) {
                throw inUse("this would rename " + node + " to " + after.node(iri) + ", while a situation of \""
                        + before.name() + "\" holds it");
            }
        }
    }

    private InputException inUse(String problem) {
        return new InputException(Diagnostic.error(SourcePosition.of(name), "knowledge-in-use", problem)
                .suggest("wait for its situations to end, or close them first"));
    }

    private ScenarioTemplate compile(String id, Compiler compiler) {
        Setup.Version version = setup.version(id);
        return compiler.compile(version, () -> Stage.text(session.core(), version));
    }

    private void suspend(ProcessingState.Scenario scenario, InputException lack) {
        if (!scenario.situations().isEmpty()) {
            throw inUse("\"" + scenario.name() + "\" has live situations, and could not run after this change: "
                    + Compiler.summary(lack));
        }
        for (Setup.Slot slot : session.setup().slots().values()) {
            if (slot.running() != null && scenario.name().equals(slot.template())) {
                setup = setup.with(
                        slot.stopped(Deployments.Status.WAITING, "it waits for knowledge: " + Compiler.summary(lack)));
            }
        }
    }
}
