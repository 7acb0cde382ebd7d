package org.fovea.eml.internal.engine;

import java.util.ArrayList;
import java.util.List;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Comparisons;
import org.fovea.eml.internal.filter.Condition;
import org.fovea.eml.internal.filter.Expression;
import org.fovea.eml.internal.model.EventPattern;
import org.fovea.eml.internal.model.View;
import org.fovea.eml.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** Takes an event or a parameter, releases what must go, and then selects once at most. */
final class GenericView extends RunningView {
    private final View.Generic rules;

    GenericView(EventPattern pattern, View.Generic rules, Step step) {
        super(pattern, step, Content.changing(pattern, step));
        this.rules = rules;
    }

    @Override
    void enter(Match match) {
        if (rules.insertion().holds(step.scope(match, content.size()))) {
            content.add(match);
            settle(rules.selectsOnInsert(), false);
        }
    }

    @Override
    void update(Step.Update update) {
        Condition clearing = rules.clearing().get(update.parameter());
        if (clearing == null) {
            return;
        }
        boolean selects = rules.selectsOnUpdateOf().contains(update.parameter());
        if (content.size() > 0
                && clearing.holds(step.scope(Match.of(pattern.names(), update.event()), content.size()))) {
            content.clear();
            selects |= rules.selectsOnInsert() && rules.selectsOnRelease();
        }
        settle(selects, true);
    }

    /** What a parameter causes takes the clock's time, since all events in the view may be long past. */
    private void settle(boolean selects, boolean byTheClock) {
        List<Match> released = new ArrayList<>();
        for (View.Release release : rules.releases()) {
            for (Match top = top(release);
                    top != null && release.condition().holds(step.scope(top, content.size()));
                    top = top(release)) {
                if (release.batch()) {
                    releaseAll(selects, byTheClock);
                    return;
                }
                content.remove(top);
                released.add(top);
            }
        }
        if (selects) {
            selector.select(content, View.Focus.NEWEST, byTheClock);
        } else if (rules.selectsOnRelease() && !released.isEmpty()) {
            selector.selectReleased(content, released, byTheClock);
        }
    }

    /** The select functions see a batch before it goes. */
    private void releaseAll(boolean selects, boolean byTheClock) {
        if (selects || rules.selectsOnRelease()) {
            selector.select(content, selects ? View.Focus.NEWEST : View.Focus.EACH, byTheClock);
        }
        content.clear();
    }

    /** Of equal ranks the oldest is on top, and an event without a rank is at the bottom. */
    private @Nullable Match top(View.Release release) {
        Match top = content.oldest();
        Expression rank = release.rank();
        if (rank == null) {
            return top;
        }
        Object best = null;
        for (Match match : content.matches()) {
            Object value = rank.evaluate(step.scope(match, content.size()));
            Integer order = Comparisons.compare(value, best, true, pattern.position(), step.problems());
            if (best == null
                    ? Values.isDefined(value)
                    : order != null && (release.descending() ? order > 0 : order < 0)) {
                best = value;
                top = match;
            }
        }
        return top;
    }
}
