package org.fovea.accounts.internal;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.fovea.api.live.UnavailableException;
import org.jspecify.annotations.Nullable;

/**
 * Checks passwords so that a right one is slow only once, and wrong ones can neither be tried quickly nor keep the
 * processor busy. A client that repeats one outdated password costs nothing and locks no one out. Any thread.
 */
final class PasswordChecks {
    private static final int REMEMBERED = 4096;
    private static final int NAME_GROUPS = 1024;
    private static final int MOST_WAITING = 64;

    private final String pepper = Secrets.newToken();
    private final String decoy;
    private final Map<String, Boolean> verdicts = new LinkedHashMap<>(16, 0.75f, true);
    /** Names share a fixed number of allowances, so that made-up ones take no memory and look like real ones. */
    private final List<Allowance> guesses;

    private final Allowance wastedHashes;
    private final Semaphore waiting = new Semaphore(MOST_WAITING);
    private final Object hashing = new Object();

    PasswordChecks(int rounds, LongSupplier nanos) {
        this.decoy = Secrets.decoy(rounds);
        this.wastedHashes = new Allowance(20, Duration.ofSeconds(3), nanos);
        this.guesses = Stream.generate(() -> new Allowance(10, Duration.ofSeconds(6), nanos))
                .limit(NAME_GROUPS)
                .toList();
    }

    /**
     * Throws an UnavailableException while too many have been wrong.
     *
     * @param hash null if the name has no password
     */
    boolean matches(String name, String password, @Nullable String hash) {
        String stored = hash == null ? decoy : hash;
        String attempt = Secrets.hashToken(String.join("\0", pepper, stored, name, password));
        Allowance guessing =
                guesses.get(Math.floorMod(Secrets.hashToken(pepper + name).hashCode(), NAME_GROUPS));
        Boolean known = recall(attempt);
        if (Boolean.FALSE.equals(known)) {
            return false;
        }
        // This holds for the right password too, or the answer would tell it from the wrong ones.
        if (guessing.isUsedUp()) {
            throw tooMany();
        }
        boolean right = false;
        try {
            right = known != null || hashOnce(attempt, password, stored);
            return right;
        } finally {
            if (!right) {
                guessing.spend();
            }
        }
    }

    private boolean hashOnce(String attempt, String password, String stored) {
        if (!waiting.tryAcquire()) {
            throw tooMany();
        }
        try {
            synchronized (hashing) {
                Boolean known = recall(attempt);
                if (known != null) {
                    return known;
                }
                if (wastedHashes.isUsedUp()) {
                    throw tooMany();
                }
                boolean right = Secrets.isPassword(password, stored);
                if (!right) {
                    wastedHashes.spend();
                }
                remember(attempt, right);
                return right;
            }
        } finally {
            waiting.release();
        }
    }

    private synchronized @Nullable Boolean recall(String attempt) {
        return verdicts.get(attempt);
    }

    private synchronized void remember(String attempt, boolean right) {
        verdicts.put(attempt, right);
        if (verdicts.size() > REMEMBERED) {
            verdicts.remove(verdicts.keySet().iterator().next());
        }
    }

    private static UnavailableException tooMany() {
        return new UnavailableException(
                UnavailableException.Cause.BUSY, "too many passwords were tried; wait a few seconds, or use a token");
    }
}
