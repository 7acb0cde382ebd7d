package org.fovea.shell.internal.deploy;

import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Programs;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;

@Service
@Command(
        scope = FoveaCommand.SCOPE,
        name = "remove-program",
        description = "Removes a program with its state. An application's rules are kept.")
@SuppressWarnings("NullAway.Init") // Karaf sets the field.
public final class RemoveProgramCommand extends FoveaCommand {
    @Argument(name = "name", required = true, description = "The name it was deployed under")
    @Completion(Completers.DeployedPrograms.class)
    private String name;

    @Override
    protected void run() {
        Programs programs = service(Programs.class);
        if (!programs.remove(name, who())) {
            throw Inputs.unknown(
                    "program",
                    name,
                    programs.list().stream().map(Programs.Deployed::name).toList());
        }
        say("Removed " + name + ".");
    }
}
