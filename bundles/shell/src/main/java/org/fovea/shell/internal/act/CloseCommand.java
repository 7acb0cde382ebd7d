package org.fovea.shell.internal.act;

import org.apache.karaf.shell.api.action.Command;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.fovea.api.live.Operations;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.shell.internal.support.FoveaCommand;

@Service
@Command(scope = FoveaCommand.SCOPE, name = "close", description = "Ends a live situation, and frees its area.")
public final class CloseCommand extends SituationAction {
    @Override
    void act(Operations operations, Operations.Situation situation, String remark) {
        if (!operations.close(situation.template(), situation.number(), remark, who())) {
            throw new InputException(
                    SourcePosition.of(situation.template()),
                    "ended-situation",
                    "situation " + situation.number() + " has already ended");
        }
        say("Closed situation " + situation.number() + " of " + situation.template() + ".");
    }
}
