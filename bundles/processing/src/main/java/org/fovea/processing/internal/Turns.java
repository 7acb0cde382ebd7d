package org.fovea.processing.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.IterationOutcome;
import org.fovea.api.results.Output;
import org.fovea.api.source.TemplateException;

/** The turns of one round, in order of number. One that is in a survivor's way has its turn early. */
final class Turns {
    private final Situations situations;
    private final Starts starts;
    private final Surroundings around;
    private final Budgets budgets;
    private final Map<Situation, IterationOutcome> waiting = new LinkedHashMap<>();

    Turns(Situations situations, Surroundings around) {
        this.situations = situations;
        this.starts = new Starts(situations, around.out());
        this.around = around;
        this.budgets = around.settings().budgets();
    }

    /** The contexts of all come first, so that a choice between two situations sees both after their iterations. */
    void add(Situation situation, IterationOutcome outcome) {
        waiting.put(situation, outcome);
        if (outcome.next() instanceof IterationOutcome.Continue next) {
            situation.setContext(next.context());
        } else if (outcome.next() instanceof IterationOutcome.Terminate end) {
            situation.setContext(end.context());
        }
    }

    void takeAll() {
        while (!waiting.isEmpty()) {
            take(waiting.keySet().iterator().next(), this::moveOn);
        }
    }

    private void take(Situation situation, BiConsumer<Situation, IterationOutcome.Continue> goOn) {
        IterationOutcome outcome = Objects.requireNonNull(waiting.remove(situation));
        situations.beginTurn(situation);
        if (outcome.trace() != null) {
            around.out()
                    .receive(new Output.Traced(situation.template().name(), situation.registration(), outcome.trace()));
        }
        outcome.interimResults().forEach(values -> situations.publish(situation, values));
        try {
            outcome.parts().forEach(part -> requireProgress(situation, part));
            if (outcome.next() instanceof IterationOutcome.Terminate end) {
                Output.Result.Type type = end.falseSituation() ? Output.Result.Type.FALSE : Output.Result.Type.FINAL;
                String reason = "the termination rule at " + end.rule() + " matched";
                situations.end(situation, type, end.values(), reason, end.keepRegistration());
            } else if (outcome.next() instanceof IterationOutcome.Fail failure) {
                throw new TemplateException(failure.position(), failure.problem());
            } else {
                goOn.accept(situation, (IterationOutcome.Continue) outcome.next());
            }
        } catch (TemplateException e) {
            situations.fail(situation, e);
            return;
        }
        outcome.parts().forEach(part -> starts.splitOff(situation, part));
    }

    private void moveOn(Situation situation, IterationOutcome.Continue next) {
        requireProgress(situation, next);
        runMergeFunction(situation);
        if (situation.template().identity().mergeSurvivor() != null) {
            clearTheWay(situation, next);
        }
        AreaRegistration last = situation.registration();
        situations.register(
                situation,
                new AreaRegistration(
                        last.situation(), last.iteration() + 1, next.frame(), next.locked(), next.focus()));
    }

    private void requireProgress(Situation situation, IterationOutcome.Continue next) {
        if (situation.repeatsBefore(next.frame()) >= budgets.repeats()) {
            throw new TemplateException(
                    situation.template().processing().next().startsAt().position(),
                    "the frame's end has not moved for " + situation.repeatsBefore(next.frame()) + " iterations");
        }
    }

    private void runMergeFunction(Situation survivor) {
        while (!survivor.merged().isEmpty()) {
            survivor.setContext(
                    around.focus().merge(survivor.template(), survivor.merged().remove(), survivor.state(), budgets));
        }
    }

    /** Takes in those in its way, lowest number first, up to the first that the template prefers to it. */
    private void clearTheWay(Situation situation, IterationOutcome.Continue next) {
        Situation rival = situations.firstInTheWay(situation, next);
        while (rival != null) {
            IterationOutcome outcome = waiting.get(rival);
            boolean isEnding = outcome != null && !(outcome.next() instanceof IterationOutcome.Continue);
            if (!isEnding
                    && rival.hasContext()
                    && !around.focus().survives(situation.template(), situation.state(), rival.state(), budgets)) {
                return;
            }
            if (outcome == null) {
                situations.giveWay(rival, situation);
            } else {
                take(rival, (loser, unasked) -> situations.giveWay(loser, situation));
            }
            runMergeFunction(situation);
            rival = situations.firstInTheWay(situation, next);
        }
    }
}
