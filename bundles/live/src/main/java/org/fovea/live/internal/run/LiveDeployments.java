package org.fovea.live.internal.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Flow;
import org.fovea.live.internal.store.SituationTable;
import org.fovea.live.internal.store.StateTable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands changes to the processing thread, and answers questions from the store. */
public final class LiveDeployments implements Deployments {
    private static final Logger LOG = LoggerFactory.getLogger(LiveDeployments.class);
    private static final Pattern NAME = Pattern.compile("(?![. ])[\\p{L}\\p{M}\\p{N} ._-]{1,200}");

    private final Core core;
    private final Supervisor supervisor;
    private final Mailbox mailbox;

    public LiveDeployments(Core core, Supervisor supervisor) {
        this.core = core;
        this.supervisor = supervisor;
        this.mailbox = supervisor.mailbox();
    }

    @Override
    public Template putTemplate(Document template, Map<String, String> parameters, String who) {
        requireName(template.name());
        return mailbox.afterBacklog(session -> {
            new TemplateChanges(session).put(template, parameters, who);
            Setup setup = session.setup();
            return describe(setup, Objects.requireNonNull(setup.slots().get(template.name())), live());
        });
    }

    @Override
    public boolean removeTemplate(String name, boolean endSituations, String who) {
        Function<Session, Boolean> removal = session -> new TemplateChanges(session).remove(name, endSituations, who);
        Optional<Boolean> whileHeld = supervisor.whileHeld(eviction -> eviction.remove(name, endSituations, who));
        if (whileHeld.isPresent()) {
            return whileHeld.get();
        }
        boolean removed = endSituations ? mailbox.atOnce(removal) : mailbox.afterBacklog(removal);
        // Another may have been waiting for its name.
        return removed && awaitActivation(supervisor::activateWaiting);
    }

    @Override
    public Part putKnowledge(Document knowledge, String who) {
        requireName(knowledge.name());
        change(knowledge.name(), knowledge, who);
        return KnowledgeChange.partOf(knowledge);
    }

    @Override
    public boolean removeKnowledge(String name, String who) {
        return change(name, null, who);
    }

    private boolean change(String name, @Nullable Document knowledge, String who) {
        // The processing thread tries the waiting templates by itself, ahead of its next command.
        return mailbox.afterBacklog(session -> new KnowledgeChange(session, name, knowledge).apply(who))
                && awaitActivation(() -> mailbox.atOnce(session -> true));
    }

    /** The change before it is stored, so it stands whatever happens here. Each new session tries again. */
    private static boolean awaitActivation(Runnable activation) {
        try {
            activation.run();
        } catch (InputException | UnavailableException e) {
            LOG.warn("waiting templates were not started: {}", e.getMessage());
        }
        return true;
    }

    @Override
    public List<Template> templates() {
        Setup setup = core.board().setup();
        Map<String, Integer> live = live();
        return setup.slots().values().stream()
                .map(slot -> describe(setup, slot, live))
                .filter(template -> template.status() != Status.FINISHING || template.situations() > 0)
                .toList();
    }

    private Map<String, Integer> live() {
        return core.database().read(SituationTable::countLive);
    }

    private Template describe(Setup setup, Setup.Slot slot, Map<String, Integer> live) {
        Flow.Obstacle obstacle = core.flow().obstacle();
        boolean held = obstacle != null && supervisor.isHeld() && slot.running() != null;
        return new Template(
                slot.name(),
                slot.template(),
                held ? Status.WAITING : slot.status(),
                held ? Objects.requireNonNull(obstacle).message() : slot.reason(),
                slot.wanted(),
                slot.running(),
                slot.since(),
                setup.version(slot.wanted()).parameters(),
                slot.template() == null ? 0 : live.getOrDefault(slot.template(), 0),
                core.board().warnings(slot.wanted()));
    }

    @Override
    public List<Part> knowledgeParts() {
        return List.copyOf(core.board().setup().knowledge().values());
    }

    @Override
    public Optional<Document> template(String name) {
        Setup setup = core.board().setup();
        return Optional.ofNullable(setup.slots().get(name))
                .filter(slot -> slot.status() != Status.FINISHING)
                .flatMap(slot -> document(name, setup.version(slot.wanted()).content()));
    }

    @Override
    public Optional<Document> knowledgePart(String name) {
        return Optional.ofNullable(core.board().setup().knowledge().get(name))
                .flatMap(part -> document(name, part.version()));
    }

    private Optional<Document> document(String name, String sha256) {
        return core.database().read(sql -> StateTable.document(sql, name, sha256));
    }

    @Override
    public Knowledge knowledge() {
        return core.awaitStreams().knowledge();
    }

    static void requireName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new InputException(
                    SourcePosition.of("name"),
                    "bad-name",
                    "a name has up to 200 letters, digits, spaces and ._- and starts with no dot or space");
        }
    }
}
