package org.fovea.live.internal.run;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;

/** Work for the processing thread, between two steps. Equal only to itself. */
final class Command<T> {
    private final long notBefore;
    private final Function<Session, T> work;
    private final CompletableFuture<T> outcome = new CompletableFuture<>();

    /** It runs once the work before a watermark is done. */
    Command(long notBefore, Function<Session, T> work) {
        this.notBefore = notBefore;
        this.work = work;
    }

    boolean isDueAt(long watermark) {
        return notBefore <= watermark;
    }

    /** A refusal leaves the session as it was. After anything else it cannot be trusted, so that is thrown on. */
    void run(Session session) {
        try {
            outcome.complete(work.apply(session));
        } catch (InputException refusal) {
            fail(refusal);
        } catch (RuntimeException | Error e) {
            fail(e instanceof UnavailableException known ? known : new IllegalStateException(e.toString(), e));
            throw e;
        }
    }

    void fail(RuntimeException failure) {
        outcome.completeExceptionally(failure);
    }

    boolean isDone() {
        return outcome.isDone();
    }

    T outcome() {
        try {
            return outcome.join();
        } catch (CompletionException e) {
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        }
    }
}
