package org.fovea.player.internal;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.events.ReadSettings;
import org.fovea.api.live.Player;
import org.fovea.api.live.Player.Advance;
import org.fovea.api.live.Player.Phase;
import org.fovea.api.live.Player.Request;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.support.SettingValues;
import org.jspecify.annotations.Nullable;

/** The play that Config Admin asks for. */
final class Settings {
    static final String PID = "org.fovea.player";
    static final String PLAY = "configured";

    private static final List<String> OWN = List.of("events", "speed", "times", "advance");

    private Settings() {}

    /** Null if no recording is named. Throws an InputException that names a faulty setting. */
    static @Nullable Request request(Map<String, ?> properties) {
        Map<String, String> settings = SettingValues.own(properties);
        List<String> known =
                Stream.concat(OWN.stream(), ReadSettings.NAMES.stream()).toList();
        for (String name : settings.keySet()) {
            if (!known.contains(name)) {
                String guess = Spelling.didYouMean(name, known);
                throw fault(name, "there is no such setting" + (guess == null ? "" : "; " + guess));
            }
        }
        String events = settings.get("events");
        if (events == null) {
            return null;
        }
        String speed = settings.getOrDefault("speed", "1");
        double factor = Player.speed(speed)
                .orElseThrow(() -> fault("speed", "expected a number above 0 or max, but got '" + speed + "'"));
        boolean shifted = choice(settings, "times", List.of("original", "now")).equals("now");
        String advance = choice(settings, "advance", List.of("auto", "always", "never"));
        settings.keySet().removeAll(OWN);
        ReadSettings.parse(settings, Path.of(""));
        return new Request(
                PLAY, paths(events), settings, factor, shifted, Advance.valueOf(advance.toUpperCase(Locale.ROOT)));
    }

    /** The same recording goes on where it was, even at another speed; one that failed gets another try. */
    static PlayState carryOn(@Nullable PlayState earlier, Request request) {
        if (earlier == null || !isTheSameFeed(earlier.request(), request)) {
            return PlayState.of(request);
        }
        Phase phase = earlier.phase() == Phase.FAILED ? Phase.STARTING : earlier.phase();
        return new PlayState(
                request, phase, earlier.plan(), earlier.position(), phase == Phase.STARTING ? null : earlier.note());
    }

    private static boolean isTheSameFeed(Request a, Request b) {
        return a.inputs().equals(b.inputs())
                && a.reading().equals(b.reading())
                && a.shifted() == b.shifted()
                && (!a.shifted() || a.speed() == b.speed());
    }

    private static List<Path> paths(String text) {
        try {
            List<Path> paths = Arrays.stream(text.split(","))
                    .map(String::strip)
                    .filter(name -> !name.isEmpty())
                    .map(Path::of)
                    .toList();
            if (paths.isEmpty()) {
                throw fault("events", "expected files or folders, parted by commas");
            }
            return paths;
        } catch (InvalidPathException e) {
            throw fault("events", e.getReason());
        }
    }

    /** The first choice is the default. */
    private static String choice(Map<String, String> settings, String name, List<String> choices) {
        String text = settings.getOrDefault(name, choices.get(0));
        String word = text.toLowerCase(Locale.ROOT);
        if (!choices.contains(word)) {
            throw fault(name, "expected " + String.join(" or ", choices) + ", but got '" + text + "'");
        }
        return word;
    }

    private static InputException fault(String name, String message) {
        return new InputException(SourcePosition.of(name), "bad-setting", message);
    }
}
