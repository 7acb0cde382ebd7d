package org.fovea.player.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.api.events.ReadSettings;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.Player;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.Times;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** All plays of a home. Those that had not ended carry on when it is made. */
final class Plays implements Player, AutoCloseable {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9._-]{0,99}");

    private final Stage stage;
    private final Map<String, Play> plays = new ConcurrentSkipListMap<>();
    private final List<Finding> faults = new CopyOnWriteArrayList<>();
    private final Object backlogLock = new Object();
    private volatile boolean closed;

    /** Without a {@code configured} request, the play of the settings rests where it is. */
    Plays(Stage stage, @Nullable Request configured) {
        this.stage = stage;
        Map<String, PlayState> states = load();
        PlayState earlier = states.remove(Settings.PLAY);
        if (configured != null && !isUnreadable(Settings.PLAY, earlier)) {
            states.put(Settings.PLAY, Settings.carryOn(earlier, configured));
        }
        states.values().forEach(this::add);
        reportBacklog();
        plays.values().stream()
                .filter(play -> !play.hasEnded())
                .forEach(play -> play.thread().start());
    }

    @Override
    public Status play(Request request) throws InterruptedException {
        Play play = start(request);
        play.controls().awaitState(state -> state.phase() != Phase.STARTING, Times.LIMIT);
        InputException refusal = play.playback().refusal();
        if (refusal != null) {
            forget(request.name(), play);
            throw refusal;
        }
        return play.controls().status();
    }

    @Override
    public boolean pause(String name) {
        Play play = find(name);
        return play != null && play.pause();
    }

    @Override
    public boolean resume(String name) {
        Play play = find(name);
        return play != null && play.resume();
    }

    @Override
    public boolean stop(String name) {
        Play play = find(name);
        if (play != null && !play.stop()) {
            forget(name, play);
        }
        return play != null;
    }

    @Override
    public Optional<Status> await(String name, Duration timeout) throws InterruptedException {
        Play play = find(name);
        if (play == null) {
            return Optional.empty();
        }
        play.controls().awaitState(state -> state.phase().hasEnded(), timeout.toMillis());
        return Optional.of(play.controls().status());
    }

    @Override
    public List<Status> plays() {
        return plays.values().stream().map(play -> play.controls().status()).toList();
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(faults);
        plays.forEach((name, play) -> {
            Status status = play.controls().status();
            String note = status.note() == null
                    ? ""
                    : ": " + status.note().lines().findFirst().orElse("");
            boolean needsAttention = status.phase() == Phase.FAILED
                    || status.phase() == Phase.PAUSED
                    || play.controls().isWaiting();
            if (needsAttention || !play.hasEnded()) {
                String phase = status.phase().name().toLowerCase(Locale.ROOT);
                findings.add(new Finding(
                        Stage.CONNECTOR, needsAttention ? Level.DEGRADED : Level.OK, name + ": " + phase + note));
            }
        });
        return findings;
    }

    @Override
    public synchronized void close() {
        closed = true;
        plays.values().forEach(play -> play.controls().suspend());
        plays.values().forEach(Play::suspend);
        reportBacklog();
    }

    private synchronized Play start(Request request) {
        Play earlier = find(request.name());
        requireSound(request, earlier);
        if (earlier != null) {
            earlier.suspend();
        }
        Play play = add(PlayState.of(request));
        reportBacklog();
        play.thread().start();
        return play;
    }

    private void requireSound(Request request, @Nullable Play earlier) {
        String fault = null;
        if (!NAME.matcher(request.name()).matches()) {
            fault = "a play's name has up to 100 letters, digits and ._-";
        } else if (request.name().equals(Settings.PLAY)) {
            fault = "this name is kept for the play of the settings";
        } else if (earlier != null && !earlier.hasEnded()) {
            fault = "a play of this name is going on; stop it, or choose another name";
        } else if (request.inputs().isEmpty()) {
            fault = "there is no recording to play";
        } else if (!(request.speed() > 0)) {
            fault = "the speed must be above 0";
        }
        if (fault != null) {
            throw new InputException(SourcePosition.of(request.name()), "bad-play", fault);
        }
        ReadSettings.parse(request.reading(), stage.folder());
    }

    private Play add(PlayState state) {
        String name = state.request().name();
        Controls controls = new Controls(state, StateFile.of(stage.folder(), name), this::reportBacklog);
        Supplier<Boolean> others = () -> plays.entrySet().stream()
                .anyMatch(other ->
                        !other.getKey().equals(name) && !other.getValue().hasEnded());
        Play play = Play.of(controls, new Playback(stage, controls, name.equals(Settings.PLAY), others));
        plays.put(name, play);
        return play;
    }

    private synchronized void forget(String name, Play play) {
        play.join();
        // The file of the settings' play stays, or the next start would play it again.
        if (plays.remove(name, play) && !name.equals(Settings.PLAY)) {
            try {
                Files.deleteIfExists(StateFile.of(stage.folder(), name).path());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private @Nullable Play find(String name) {
        if (closed) {
            throw new UnavailableException(UnavailableException.Cause.AWAY, "the player is restarting");
        }
        return plays.get(name);
    }

    private void reportBacklog() {
        synchronized (backlogLock) {
            boolean waiting = !closed
                    && plays.values().stream()
                            .anyMatch(play -> play.controls().state().holdsTheWatermark());
            try {
                stage.intake().reportBacklog(Stage.CONNECTOR, waiting);
            } catch (UnavailableException e) {
                // The runtime is stopping, and takes this player along.
                return;
            }
        }
    }

    private boolean isUnreadable(String name, @Nullable PlayState loaded) {
        return loaded == null && Files.exists(StateFile.of(stage.folder(), name).path());
    }

    private Map<String, PlayState> load() {
        Map<String, PlayState> states = new TreeMap<>();
        List<Path> files = List.of();
        try (Stream<Path> listing = Files.list(Files.createDirectories(stage.folder()))) {
            files = listing.filter(file -> file.toString().endsWith(StateFile.SUFFIX))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            faults.add(new Finding(Stage.CONNECTOR, Level.DEGRADED, "player/ cannot be read: " + e.getMessage()));
        }
        for (Path file : files) {
            try {
                PlayState state = new StateFile(file).read();
                states.put(state.request().name(), state);
            } catch (IOException e) {
                String message = stage.home().relativize(file) + " is not resumed: " + e.getMessage();
                faults.add(new Finding(Stage.CONNECTOR, Level.DEGRADED, message));
            }
        }
        return states;
    }
}
