package org.fovea.shell.internal.play;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Player;
import org.fovea.shell.internal.support.FoveaCommand;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "play-resume", description = "Lets a paused play go on.")
public final class ResumeCommand extends SteeringCommand {
    @Override
    boolean steer(Player player, String play) {
        return player.resume(play);
    }
}
