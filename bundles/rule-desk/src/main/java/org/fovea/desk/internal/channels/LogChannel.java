package org.fovea.desk.internal.channels;

import org.fovea.desk.internal.actions.Action;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes to the server's log. As JSON, so that no text can start a line of its own. */
final class LogChannel implements Channel {
    private static final Logger LOG = LoggerFactory.getLogger("org.fovea.rules.actions");

    @Override
    public void deliver(Action action) {
        LOG.info("{}", Action.oneLine(action.json()));
    }
}
