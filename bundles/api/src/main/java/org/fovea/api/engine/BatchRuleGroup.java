package org.fovea.api.engine;

import java.util.List;
import org.fovea.api.events.EventBatch;

/**
 * A group whose conditions are pure, so that it can match a whole batch ahead of the consequences. A group is either
 * scanned or stepped, never both. Only one whose inputs are all external is scanned.
 */
public interface BatchRuleGroup extends RuleGroup {
    /**
     * Takes a sorted batch, which may hold other streams too, and evaluates every instant before {@code until}: the
     * start, each time with events, and each expiry. All events of the batch are before {@code until}.
     *
     * @return the matches; those of one instance in the order of firing
     */
    List<Match> scan(EventBatch batch, long until, Workers workers);

    /**
     * A firing that waits for its turn.
     *
     * @param consequence does what {@link RuleGroup#fire} would have done for this match
     */
    record Match(long time, int instance, Runnable consequence) {}
}
