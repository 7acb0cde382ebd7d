package org.fovea.drools.internal.session;

import java.util.List;
import java.util.Objects;
import org.drools.core.common.DefaultEventHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.ObjectTypeConf;
import org.drools.core.rule.accessor.FactHandleFactory;
import org.drools.core.time.impl.PseudoClockScheduler;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.fovea.api.engine.HeldEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.RuleSource;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.EntryPoint;

/** A Drools session with its globals, its clock and the events that it may have to let go of. */
final class Session {
    private final DroolsRule rule;
    private final StatefulKnowledgeSessionImpl session;
    private final Clock clock;
    private final @Nullable Sweeper sweeper;

    Session(DroolsRule rule, RuleBinding binding, long start) {
        this.rule = rule;
        this.session = (StatefulKnowledgeSessionImpl) rule.base().newKieSession(rule.configuration(), null);
        this.clock = new Clock((PseudoClockScheduler) session.getSessionClock(), start);
        Retention retention = rule.retention();
        this.sweeper = retention == null ? null : new Sweeper(clock, retention);
        ArrivalOrder.breakTies(session, rule.branches());
        for (int i = 0; i < binding.arguments().size(); i++) {
            session.getGlobals().set(RuleSource.argument(i), binding.arguments().get(i));
        }
    }

    Clock clock() {
        return clock;
    }

    void setContext(RuleContext context) {
        session.getGlobals().set(DroolsRule.CONTEXT, context);
    }

    List<HeldEvent> held(long position) {
        return Objects.requireNonNull(sweeper, "only a rule of phase 1 can be resumed")
                .held(position);
    }

    void insert(HeldEvent arrival) {
        int slot = arrival.slot();
        for (Object fact : rule.slots().get(slot).facts(arrival.event())) {
            NamedEntryPoint stream = (NamedEntryPoint) session.getEntryPoint(RuleSource.entryPoint(slot));
            InternalFactHandle handle = newEvent(stream, fact);
            stream.insert(handle);
            if (sweeper != null) {
                sweeper.watch(arrival, stream, handle);
            }
        }
    }

    /**
     * Drools' own insert would ignore an object that it holds already, though a text published twice is two events.
     * Nor does it always see that a class implements an event type.
     */
    private InternalFactHandle newEvent(NamedEntryPoint stream, Object fact) {
        InternalFactHandle earlier = stream.getObjectStore().getHandleForObject(fact);
        if (earlier != null) {
            stream.getObjectStore().removeHandle(earlier);
        }
        ObjectTypeConf type =
                stream.getObjectTypeConfigurationRegistry().getOrCreateObjectTypeConf(stream.getEntryPoint(), fact);
        FactHandleFactory handles = session.getFactHandleFactory();
        InternalFactHandle handle = handles.newFactHandle(fact, type, session, stream);
        return handle.isEvent()
                ? handle
                : new DefaultEventHandle(
                        handle.getId(), fact, handle.getRecency(), session.getCurrentTime(), 0, stream);
    }

    /** The number of the newest fact. */
    long lastFact() {
        return session.getFactHandleFactory().getId();
    }

    /** Evaluates the present instant, with what that schedules for the same instant. */
    void fireAll() {
        do {
            session.fireAllRules();
        } while (clock.runJobsDueNow());
    }

    long due() {
        return Math.min(clock.nextExpiry(), sweeper == null ? RuleGroup.NEVER : sweeper.due());
    }

    /** Says whether the network has to take in what was freed. */
    boolean freeUnseenEvents() {
        return sweeper != null && sweeper.sweep();
    }

    long facts() {
        return session.getEntryPoints().stream()
                .mapToLong(EntryPoint::getFactCount)
                .sum();
    }

    void close() {
        session.dispose();
    }
}
