package org.fovea.shell.internal.act;

import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Intake;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Text;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "advance",
        description = "Moves the watermark: any event before this time will be late.")
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public final class AdvanceCommand extends FoveaCommand {
    @Argument(name = "time", required = true, description = "Unix seconds or ISO 8601")
    private String time;

    @Override
    protected void run() {
        say("The watermark is at " + Text.time(service(Intake.class).advanceTo(Inputs.time("time", time))) + ".");
    }
}
