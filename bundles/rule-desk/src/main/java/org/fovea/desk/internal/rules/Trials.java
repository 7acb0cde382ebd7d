package org.fovea.desk.internal.rules;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.fovea.api.http.Parameters;
import org.fovea.api.http.RequestException;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Programs;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.desk.internal.actions.Action;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook;
import org.fovea.rules.model.RuleMessages;

/** Runs an unsaved rule over the stored history, in a fresh copy of its application. Any thread. */
public final class Trials {
    private static final String ID = "trial";
    private static final Duration USUAL_SPAN = Duration.ofDays(1);
    private static final Duration LONGEST_SPAN = Duration.ofDays(36_500);

    private final Programs programs;
    private final Monitor monitor;
    private final Admission admission;
    private final Set<String> trying = ConcurrentHashMap.newKeySet();

    public Trials(Programs programs, Monitor monitor, Admission admission) {
        this.programs = programs;
        this.monitor = monitor;
        this.admission = admission;
    }

    public Map<String, Object> run(Workplace place, Fields draft, Parameters query) {
        String who = place.caller().name();
        place.space(draft.text("space"));
        Rule rule = Admission.read(ID, draft).withOwner(place.caller().owner());
        Optional<Rule> saved = draft.optionalText("id").map(place::rule).map(RuleBook.Entry::rule);
        admission.admit(place, rule, draft, saved.orElse(null));
        // Whoever tries a paused rule asks what it would do once it runs.
        Rule running = rule.state() == Rule.State.PAUSED ? rule.withState(Rule.State.ACTIVE) : rule;
        TimeFrame span = span(query);
        if (!trying.add(who)) {
            throw new UnavailableException(UnavailableException.Cause.BUSY, "your last trial is still running");
        }
        try {
            return describe(
                    place.name(),
                    programs.trial(
                            programs.source(place.name()).orElseThrow(),
                            List.of(RuleMessages.trial(running, place.book())),
                            span,
                            who));
        } finally {
            trying.remove(who);
        }
    }

    private TimeFrame span(Parameters query) {
        long to = query.time("to")
                .orElseGet(() -> Objects.requireNonNullElse(monitor.statistics().watermark(), 0L));
        Optional<Long> length = query.number("length", 1, LONGEST_SPAN.toSeconds());
        if (length.isPresent() && query.time("from").isPresent()) {
            throw new RequestException(400, "bad-parameter", "from and length both say where to begin", "give one");
        }
        long from = query.time("from")
                .orElse(to - length.map(Duration::ofSeconds).orElse(USUAL_SPAN).toMillis());
        if (to < from) {
            throw new RequestException(400, "bad-parameter", "to is before from", "swap them");
        }
        return new TimeFrame(from, to);
    }

    private static Map<String, Object> describe(String application, Programs.Trial trial) {
        Fields totals = lines(trial, RuleMessages.TRIAL_TOTALS, application).stream()
                .map(Action::line)
                .findFirst()
                .orElseGet(() -> Fields.of(Map.of("firings", 0, "actions", 0)));
        return Json.object(
                "from", Times.seconds(trial.span().start()),
                "to", Times.seconds(trial.span().end()),
                "events", trial.events(),
                "shortened", trial.shortened(),
                "firings", totals.number("firings"),
                "actions", totals.number("actions"),
                "examples",
                        lines(trial, ID, application).stream()
                                .map(Action::firing)
                                .toList(),
                "problems", totals.optionalText("error").stream().toList());
    }

    private static List<Action> lines(Programs.Trial trial, String subject, String application) {
        return trial.lines().stream()
                .filter(line -> line.subject().equals(subject))
                .map(line -> Action.of(0, line.json()))
                .filter(action -> action.application().equals(application))
                .toList();
    }
}
