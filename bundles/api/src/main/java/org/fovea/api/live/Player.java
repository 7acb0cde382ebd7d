package org.fovea.api.live;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Service: plays recordings into the {@link Intake}, each as a source of its own. A play outlives restarts. Any thread. */
public interface Player {
    /** The speed at which events go as fast as they are taken. */
    double FULL_SPEED = Double.POSITIVE_INFINITY;

    /**
     * Reads the recording, and returns once it has begun to play. Throws an InputException if it is faulty or begins
     * before the watermark, or if a play of this name has not ended.
     */
    Status play(Request request) throws InterruptedException;

    /** False if no play of this name is going on. */
    boolean pause(String name);

    /** False if no play of this name is going on. */
    boolean resume(String name);

    /** Ends a play for good, or forgets one that has ended. False if there is none of this name. */
    boolean stop(String name);

    /** Waits until a play has ended or the time is up. Empty if there is none of this name. */
    Optional<Status> await(String name, Duration timeout) throws InterruptedException;

    /** By name. */
    List<Status> plays();

    /** Reads {@code max}, or a positive number such as {@code 60}, {@code 0.5} or {@code 10x}. */
    static OptionalDouble speed(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (word.equals("max")) {
            return OptionalDouble.of(FULL_SPEED);
        }
        double speed = word.matches("\\d{1,9}(\\.\\d{1,6})?x?") ? Double.parseDouble(word.replace("x", "")) : 0;
        return speed > 0 ? OptionalDouble.of(speed) : OptionalDouble.empty();
    }

    /**
     * What to play, and how.
     *
     * @param name also that of its source; up to 100 letters, digits and {@code ._-}
     * @param inputs files and folders; a relative one starts at the {@link Home}
     * @param reading how to read them, as {@link org.fovea.api.events.ReadSettings} takes it
     * @param speed seconds of the recording for each second of the clock
     * @param shifted whether all times move by one amount, the largest that keeps each event from lying ahead of the
     *     clock when it is played
     */
    record Request(
            String name,
            List<Path> inputs,
            Map<String, String> reading,
            double speed,
            boolean shifted,
            Advance advance) {
        public Request {
            inputs = List.copyOf(inputs);
            reading = Map.copyOf(reading);
        }
    }

    /** Whether the watermark is moved past the last event at the end. */
    enum Advance {
        /** If there is no other source, whose events could become late. */
        AUTO,
        ALWAYS,
        NEVER
    }

    /**
     * How far a play has got.
     *
     * @param played the events handed over, those set aside included
     * @param events all of the recording; 0 until it has been read
     * @param time that of the last event played, as it was sent
     * @param note what it waits for, why it failed, or what it left out
     */
    record Status(
            Request request,
            Phase phase,
            long played,
            long events,
            long setAside,
            @Nullable Long time,
            @Nullable String note) {}

    /** Where a play stands. */
    enum Phase {
        STARTING,
        PLAYING,
        PAUSED,
        DONE,
        STOPPED,
        FAILED;

        public boolean hasEnded() {
            return this == DONE || this == STOPPED || this == FAILED;
        }
    }
}
