package org.fovea.eml.internal.engine;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.fovea.api.eml.PatternEvent;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.View;

/** Holds what a custom view tells it to. */
final class PlugInView extends RunningView {
    private final View.Custom custom;

    PlugInView(EventPattern pattern, View.Custom custom, Step step) {
        super(pattern, step, Content.changing(pattern, step));
        this.custom = custom;
    }

    @Override
    void enter(Match match) {
        content.expire(custom.horizon());
        List<PatternEvent> kept = Extensions.call(
                () -> custom.view().update(List.copyOf(content.matches()), match), pattern.position(), step.problems());
        if (kept == null) {
            return;
        }
        Set<PatternEvent> wanted = Collections.newSetFromMap(new IdentityHashMap<>());
        wanted.addAll(kept);
        content.retain(wanted::contains);
        if (wanted.contains(match)) {
            content.add(match);
            selector.select(content, View.Focus.NEWEST, false);
        }
    }
}
