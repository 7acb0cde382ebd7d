package org.fovea.drools.internal.session;

import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.fovea.api.engine.Agenda;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * One call of {@code fire}, as the guards inside the shared rule base see it. Drools gives some of them no way to
 * their session, so they find it through the thread.
 */
final class Evaluation {
    private static final ThreadLocal<Evaluation> CURRENT = new ThreadLocal<>();

    private final @Nullable Evaluation outer = CURRENT.get();
    private final Agenda agenda;
    private final SourcePosition when;
    private final Clock clock;
    private final long lastFact;
    private @Nullable Throwable fromAgenda;
    private boolean muted;

    /** Makes this the thread's evaluation until {@link #end}. */
    Evaluation(Agenda agenda, SourcePosition when, Session session) {
        this.agenda = agenda;
        this.when = when;
        this.clock = session.clock();
        this.lastFact = session.lastFact();
        CURRENT.set(this);
    }

    static Evaluation current() {
        return Objects.requireNonNull(CURRENT.get());
    }

    Clock clock() {
        return clock;
    }

    /** How many facts came after this one before the evaluation began; negative for a fact of the evaluation. */
    long factsSince(FactHandle handle) {
        return lastFact - handle.getId();
    }

    /** Announces a consequence, and says whether it may run. */
    boolean firing(Supplier<Map<String, @Nullable Object>> variables) {
        tellAgenda(() -> agenda.firing(variables));
        return !muted;
    }

    void conditionFailed(Throwable thrown) {
        failed(when, thrown);
    }

    void failed(SourcePosition position, Throwable thrown) {
        Interruption.passOn(thrown);
        tellAgenda(() -> agenda.failed(TemplateException.at(position, MvelMessages.plain(thrown))));
    }

    /** While muted, matches are dropped. */
    void mute(boolean wanted) {
        muted = wanted || fromAgenda != null;
    }

    void end() {
        if (outer == null) {
            CURRENT.remove();
        } else {
            CURRENT.set(outer);
        }
    }

    void rethrowFromAgenda() {
        if (fromAgenda instanceof RuntimeException exception) {
            throw exception;
        }
        if (fromAgenda instanceof Error error) {
            throw error;
        }
    }

    /** What the agenda throws is held back while Drools comes to rest, since it would wrap it and stop halfway. */
    private void tellAgenda(Runnable call) {
        if (muted) {
            return;
        }
        try {
            call.run();
        } catch (RuntimeException | Error e) {
            fromAgenda = e;
            muted = true;
        }
    }
}
