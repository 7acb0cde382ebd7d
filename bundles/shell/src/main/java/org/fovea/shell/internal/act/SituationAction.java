package org.fovea.shell.internal.act;

import org.apache.karaf.shell.api.action.Argument;
import org.apache.karaf.shell.api.action.Completion;
import org.apache.karaf.shell.api.action.Option;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.shell.internal.support.Completers;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Inputs;
import org.fovea.shell.internal.support.Templates;

/** An action on one situation. */
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
abstract class SituationAction extends FoveaCommand {
    @Option(name = "--note", aliases = "-m", description = "A note for the journal")
    private String note = "";

    @Argument(name = "template", required = true, description = "The situation's template")
    @Completion(Completers.OwnNames.class)
    private String template;

    @Argument(index = 1, name = "number", required = true, description = "Its number")
    @Completion(Completers.Situations.class)
    private String typedNumber;

    abstract void act(Operations operations, Operations.Situation situation, String remark);

    @Override
    protected final void run() {
        int number = Inputs.situation(typedNumber);
        Operations operations = service(Operations.class);
        String own = Templates.ownName(template, service(Deployments.class), operations);
        act(operations, operations.situation(own, number).orElseThrow(() -> Templates.noSituation(own, number)), note);
    }
}
