package org.fovea.eml.internal.engine;

import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.View;

/** Needs no timer: only an event that enters can see which have left. */
final class SlidingView extends RunningView {
    private final View.Sliding limits;

    SlidingView(EventPattern pattern, View.Sliding limits, Step step) {
        super(
                pattern,
                step,
                limits.count() == 0 && limits.duration() == 0
                        ? Content.growing(pattern, limits.focus(), step)
                        : Content.changing(pattern, step));
        this.limits = limits;
    }

    @Override
    void enter(Match match) {
        content.expire(limits.duration());
        if (limits.count() > 0 && content.size() == limits.count()) {
            content.removeOldest();
        }
        content.add(match);
        selector.select(content, limits.focus(), false);
    }
}
