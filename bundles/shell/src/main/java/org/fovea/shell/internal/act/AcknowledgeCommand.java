package org.fovea.shell.internal.act;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Operations;
import org.fovea.shell.internal.support.FoveaCommand;
import org.fovea.shell.internal.support.Templates;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "acknowledge", description = "Notes that you have seen a situation.")
public final class AcknowledgeCommand extends SituationAction {
    @Override
    void act(Operations operations, Operations.Situation situation, String remark) {
        if (!operations.acknowledge(situation.template(), situation.number(), remark, who())) {
            throw Templates.noSituation(situation.template(), situation.number());
        }
        say("Acknowledged situation " + situation.number() + " of " + situation.template() + ".");
    }
}
