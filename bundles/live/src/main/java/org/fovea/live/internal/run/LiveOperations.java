package org.fovea.live.internal.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.Operations;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.processing.Mute;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.live.internal.shared.Core;
import org.fovea.live.internal.shared.Streams;
import org.fovea.live.internal.store.ActionTable;
import org.fovea.live.internal.store.SituationTable;
import org.jspecify.annotations.Nullable;

/** An operator's questions and actions. */
public final class LiveOperations implements Operations {
    private static final int LONGEST_NOTE = 2_000;

    private final Core core;
    private final Mailbox mailbox;

    public LiveOperations(Core core, Supervisor supervisor) {
        this.core = core;
        this.mailbox = supervisor.mailbox();
    }

    @Override
    public List<Situation> situations(@Nullable String template, boolean liveOnly, int offset, int limit) {
        return core.database().read(sql -> SituationTable.list(sql, template, liveOnly, offset, limit));
    }

    @Override
    public Optional<Situation> situation(String template, int number) {
        return core.database().read(sql -> SituationTable.find(sql, template, number));
    }

    @Override
    public boolean acknowledge(String template, int number, String note, String who) {
        ActionTable.Draft action = draft(who, "acknowledge", template + "/" + number, note);
        return core.database().change(sql -> {
            boolean found = SituationTable.acknowledge(sql, template, number, who);
            if (found) {
                ActionTable.add(sql, action, core.clock().instant(), core.flow().told());
            }
            return found;
        });
    }

    @Override
    public boolean close(String template, int number, String note, String who) {
        ActionTable.Draft action = draft(who, "close", template + "/" + number, note);
        String reason = who + " closed it" + (note.isBlank() ? "" : ": " + note);
        return mailbox.atOnce(session -> {
            boolean closed = session.processing().closeSituation(template, number, reason, session.receiver());
            if (closed) {
                session.save(session.setup(), List.of(), action);
            }
            return closed;
        });
    }

    @Override
    public void mute(List<String> nodes, @Nullable Duration duration, String note, String who) {
        if (duration != null && duration.toMillis() <= 0) {
            throw new InputException(
                    SourcePosition.of("duration"), "bad-duration", "a mute must last longer than zero");
        }
        Streams streams = core.awaitStreams();
        List<String> iris =
                nodes.stream().map(node -> NodeNames.known(node, streams)).toList();
        ActionTable.Draft action = draft(who, "mute", String.join(" ", nodes), note);
        mailbox.afterBacklog(session -> {
            long from = session.watermark() == ProcessingState.NOT_STARTED
                    ? core.clock().millis()
                    : session.watermark();
            long until = duration == null ? Mute.FOREVER : from + duration.toMillis();
            return changeMutes(
                    session,
                    iris,
                    iris.stream().map(iri -> new Mute(iri, until, note)).toList(),
                    action);
        });
    }

    @Override
    public void unmute(List<String> nodes, String who) {
        Streams streams = core.awaitStreams();
        // A muted node may have left the knowledge since.
        List<String> iris = nodes.stream()
                .map(node -> Optional.ofNullable(streams.knowledge().iri(node))
                        .orElseGet(() -> NodeNames.known(node, streams)))
                .toList();
        mailbox.afterBacklog(
                session -> changeMutes(session, iris, List.of(), draft(who, "unmute", String.join(" ", nodes), "")));
    }

    private static boolean changeMutes(
            Session session, List<String> lifted, List<Mute> added, ActionTable.Draft action) {
        List<Mute> mutes = new ArrayList<>(session.processing().mutes());
        Set<String> nodes = Set.copyOf(lifted);
        boolean changed = mutes.removeIf(mute -> nodes.contains(mute.node()));
        changed |= mutes.addAll(added);
        if (changed) {
            session.processing().setMutes(mutes);
            session.save(session.setup(), List.of(), action);
        }
        return changed;
    }

    @Override
    public List<Mute> mutes() {
        Knowledge knowledge = core.awaitStreams().knowledge();
        return core.board().mutes().stream()
                .filter(mute -> mute.until() > core.flow().told())
                .map(mute -> new Mute(knowledge.node(mute.node()), mute.until(), mute.reason()))
                .sorted(Comparator.comparing(Mute::node, NaturalOrder::compare))
                .toList();
    }

    @Override
    public Map<String, List<AreaRegistration>> areas() {
        return mailbox.atOnce(session -> session.processing().areas());
    }

    @Override
    public List<Action> actions(long after, int limit) {
        return core.database().read(sql -> ActionTable.read(sql, after, limit));
    }

    private static ActionTable.Draft draft(String who, String kind, String subject, String note) {
        if (note.length() > LONGEST_NOTE) {
            throw new InputException(
                    SourcePosition.of("note"), "too-large", "a note may have at most " + LONGEST_NOTE + " characters");
        }
        return new ActionTable.Draft(who, kind, subject, note);
    }
}
