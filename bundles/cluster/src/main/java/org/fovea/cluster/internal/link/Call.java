package org.fovea.cluster.internal.link;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.processing.RunawayException;
import org.fovea.api.processing.Waiting;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** One call, until it has its answer. Its state is guarded by the lock of its {@link Calls}. */
public final class Call {
    /** A failure may be the node's own, such as a full heap, so the call gets this many tries. */
    private static final int TRIES = 3;

    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** What a passing node gives another to become able, which is enough for that one to finish starting. */
    private static final Duration GRACE = Duration.ofSeconds(20);

    private final Calls calls;
    private final Address address;
    private final Letter letter;
    private final @Nullable Duration patience;
    private final boolean expectsAnswer;
    private final long made = System.nanoTime();
    private final CompletableFuture<Letter> answer = new CompletableFuture<>();
    private long due = made;
    private int failures;
    private int inabilities;
    private volatile String obstacle = "";

    Call(Calls calls, Address address, Letter letter, @Nullable Duration patience, boolean expectsAnswer) {
        this.calls = calls;
        this.address = address;
        this.letter = letter;
        this.patience = patience;
        this.expectsAnswer = expectsAnswer;
    }

    /**
     * The result. Throws the InputException or UnavailableException of the other side, an UnavailableException if the
     * wait ends first, or a {@link Fault} if the work itself went wrong.
     */
    public byte[] await() {
        Letter last = awaitLetter();
        return switch (last.kind()) {
            case DONE -> last.body();
            case REFUSED ->
                throw new InputException(
                        Letter.Mistakes.FORMAT.read(last.body()).diagnostics());
            case UNAVAILABLE -> throw new UnavailableException(Letter.CAUSE.read(last.body()), last.reason());
            case UNABLE, CALL -> throw away(last.reason());
            case FAILED, RUNAWAY -> throw new Fault(last.reason());
        };
    }

    /** As {@link #await}, for work that is a template's code. */
    public byte[] awaitWorkOf(ScenarioTemplate template) {
        try {
            return await();
        } catch (Fault e) {
            throw new RunawayException(template.name(), String.valueOf(e.getMessage()));
        }
    }

    private Letter awaitLetter() {
        Waiting.begin();
        try {
            return patience == null
                    ? answer.get()
                    : answer.get(patience.minus(age()).toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw away("waited " + describe() + "; it may have had the call all the same");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw away("the wait for " + address.party() + " was interrupted");
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            Waiting.end();
            cancel();
        }
    }

    /** It is not sent again, and its answer is passed over. */
    public void cancel() {
        calls.drop(this);
    }

    void answered(Letter news) {
        boolean again = switch (news.kind()) {
            case FAILED -> ++failures < TRIES;
            case UNABLE ->
                !calls.isPassing() || PAUSE.multipliedBy(++inabilities).compareTo(GRACE) < 0;
            default -> false;
        };
        if (again) {
            obstacle = ": " + news.reason();
            due = System.nanoTime() + PAUSE.toNanos();
        } else {
            cancel();
            answer.complete(news);
        }
    }

    void abort() {
        cancel();
        answer.complete(new Letter(
                letter.id(), letter.sender(), Letter.Kind.UNABLE, "this node is leaving the cluster", new byte[0]));
    }

    boolean isDue() {
        return System.nanoTime() - due >= 0;
    }

    void makeDue() {
        due = made;
    }

    void sent() {
        due = System.nanoTime() + Letter.LIFE.toNanos() / 2;
        if (!expectsAnswer) {
            cancel();
        }
    }

    boolean expectsAnswer() {
        return expectsAnswer;
    }

    Address address() {
        return address;
    }

    Letter letter() {
        return letter;
    }

    /** One that is given up must not take effect long afterwards. */
    Duration life() {
        return patience == null ? Letter.LIFE : Collections.max(List.of(patience.minus(age()), PAUSE));
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - made);
    }

    String describe() {
        return age().toSeconds() + " s for " + address.party() + obstacle;
    }

    private static UnavailableException away(String message) {
        return new UnavailableException(UnavailableException.Cause.AWAY, message);
    }
}
