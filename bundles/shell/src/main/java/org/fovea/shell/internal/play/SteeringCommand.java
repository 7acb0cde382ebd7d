package org.fovea.shell.internal.play;

import java.util.List;
import java.util.stream.Stream;
import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Completion;
import org.fovea.api.live.Player;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;
import org.jspecify.annotations.Nullable;

/** A command for one play. */
abstract class SteeringCommand extends FoveaCommand {
    @Argument(name = "name", description = "The play; not needed if only one is going on")
    @Completion(Completers.Plays.class)
    private @Nullable String name;

    /** False if the play has ended. */
    abstract boolean steer(Player player, String play);

    @Override
    protected final void run() {
        Player player = service(Player.class);
        List<String> all = names(player.plays().stream());
        String play = name == null ? theOnlyOne(player) : name;
        if (!all.contains(play)) {
            throw Inputs.unknown("play", play, all);
        }
        if (!steer(player, play)) {
            throw new InputException(SourcePosition.of(play), "ended-play", "this play has ended");
        }
        say(play + ": "
                + player.plays().stream()
                        .filter(status -> status.request().name().equals(play))
                        .map(status -> Text.word(status.phase()))
                        .findFirst()
                        .orElse("forgotten")
                + ".");
    }

    private static String theOnlyOne(Player player) {
        List<String> going =
                names(player.plays().stream().filter(status -> !status.phase().hasEnded()));
        if (going.size() != 1) {
            throw Inputs.bad("name", going.isEmpty() ? "nothing is being played" : "say which of " + Text.some(going));
        }
        return going.get(0);
    }

    private static List<String> names(Stream<Player.Status> plays) {
        return plays.map(status -> status.request().name()).toList();
    }
}
