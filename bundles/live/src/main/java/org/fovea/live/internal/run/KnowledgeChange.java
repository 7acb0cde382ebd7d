package org.fovea.live.internal.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.fovea.api.live.Deployments;
import org.fovea.api.processing.LiveProcessing;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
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
        LiveProcessing.Successor successor = session.processing()
                .withKnowledge(
                        name, compiler.knowledge().streams(), id -> compile(id, compiler), id -> program(id, compiler));
        successor.suspended().forEach(this::suspend);
        session.handOver(
                setup,
                successor.processing(),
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

    private ScenarioTemplate compile(String id, Compiler compiler) {
        Setup.Version version = setup.version(id);
        return compiler.compile(version, () -> Stage.text(session.core(), version));
    }

    private CompiledProgram program(String id, Compiler compiler) {
        return compiler.compile(
                session.core(),
                setup.runningPrograms().stream()
                        .filter(version -> version.id().equals(id))
                        .findFirst()
                        .orElseThrow());
    }

    private void suspend(String template, InputException lack) {
        for (Setup.Slot slot : session.setup().slots().values()) {
            if (slot.running() != null && template.equals(slot.template())) {
                setup = setup.with(
                        slot.stopped(Deployments.Status.WAITING, "it waits for knowledge: " + lack.summary()));
            }
        }
    }
}
