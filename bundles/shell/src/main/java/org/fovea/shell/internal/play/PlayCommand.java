package org.fovea.shell.internal.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.support.completers.FileCompleter;
import org.apache.karaf.shell.support.completers.StringsCompleter;
import org.fovea.api.live.Player;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "play",
        description = "Plays a recording into the server, as a live source.")
public final class PlayCommand extends ReadingCommand {
    private static final int LONGEST_NAME = 100;

    @Option(name = "--speed", description = "A factor such as 60, or max")
    private String speed = "1";

    @Option(name = "--now", description = "Shift the times to the present")
    private boolean shifted;

    @Option(
            name = "--advance",
            description =
                    "Whether to move the watermark past the last event: auto (if there is no other source), always or never")
    @Completion(
            value = StringsCompleter.class,
            values = {"auto", "always", "never"})
    private String advance = "auto";

    @Option(name = "--name", description = "The name of the play and its source, if not the first file's")
    private @Nullable String name;

    @Option(name = "--wait", description = "Return when it has ended; Ctrl-C ends the waiting only")
    private boolean waits;

    @Argument(name = "files", required = true, multiValued = true, description = "Event files or folders")
    @Completion(FileCompleter.class)
    private List<String> files = List.of();

    @Override
    protected void run() throws InterruptedException {
        Player.Request request = request();
        Player.Status status = service(Player.class).play(request);
        if (status.note() != null) {
            say("warning: " + status.note());
        }
        while (waits && !status.phase().hasEnded()) {
            status = await(status);
        }
        if (status.phase() == Player.Phase.FAILED) {
            throw new InputException(SourcePosition.of(request.name()), "failed-play", String.valueOf(status.note()));
        }
        say(request.name() + ": " + Text.word(status.phase()) + ", " + Text.count(status.played(), "event") + " of "
                + String.format(Locale.ROOT, "%,d played, %,d set aside.", status.events(), status.setAside()));
    }

    /** Asks anew each time, since a swap of a part restarts the player. */
    private Player.Status await(Player.Status last) throws InterruptedException {
        String play = last.request().name();
        try {
            return service(Player.class)
                    .await(play, Duration.ofSeconds(1))
                    .orElseThrow(() -> Inputs.unknown("play", play, List.of()));
        } catch (UnavailableException e) {
            TimeUnit.MILLISECONDS.sleep(200);
            return last;
        }
    }

    private Player.Request request() {
        List<Path> inputs = paths(files);
        double factor = Player.speed(speed)
                .orElseThrow(() -> Inputs.bad("--speed", "expected a number above 0 or max, but got '" + speed + "'"));
        Player.Advance ending = Arrays.stream(Player.Advance.values())
                .filter(choice -> choice.name().equalsIgnoreCase(advance))
                .findFirst()
                .orElseThrow(
                        () -> Inputs.bad("--advance", "expected auto, always or never, but got '" + advance + "'"));
        return new Player.Request(
                name == null ? nameOf(inputs.get(0)) : name, inputs, reading(), factor, shifted, ending);
    }

    private static String nameOf(Path file) {
        String plain = String.valueOf(file.getFileName()).replaceAll("^[.-]|[^A-Za-z0-9._-]", "_");
        return plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
    }
}
