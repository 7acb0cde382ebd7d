package org.fovea.cli.internal.run;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Times;
import org.fovea.api.processing.IterationTrace;
import org.fovea.api.results.Output;
import org.fovea.api.results.ResultReceiver;
import org.fovea.api.source.SourcePosition;

/** Tells chosen situations as they go: areas, generated rules, firings, context changes, and how they end. */
final class Explanation implements ResultReceiver {
    private static final int FIRINGS_SHOWN = 5;

    private final Set<Integer> situations;
    private final Set<Integer> seen = new HashSet<>();
    private final PrintWriter out;

    Explanation(Set<Integer> situations, PrintWriter out) {
        this.situations = situations;
        this.out = out;
    }

    @Override
    public void receive(Output output) {
        if (output instanceof Output.Classified classified) {
            indication(classified);
        } else if (output instanceof Output.Traced traced) {
            iteration(traced);
        } else if (output instanceof Output.Requested requested
                && !requested.collidesWith().isEmpty()) {
            refusal(requested);
        } else if (output instanceof Output.Result result) {
            result(result);
        }
    }

    void finish() {
        situations.stream()
                .filter(number -> !seen.contains(number))
                .forEach(number -> out.println("There is no situation " + number + " in this run."));
        if (!situations.isEmpty()) {
            out.println();
        }
    }

    private void indication(Output.Classified classified) {
        String what = "an indication of " + classified.indication().nodes() + " at "
                + Times.format(classified.indication().indicatedAt());
        Integer started = classified.situation();
        if (started != null && situations.contains(started)) {
            seen.add(started);
            out.println(name(classified, started) + " starts from " + what);
        }
        classified.joined().stream()
                .filter(situations::contains)
                .forEach(number -> out.println(name(classified, number) + " is joined by " + what));
    }

    private void iteration(Output.Traced traced) {
        AreaRegistration registration = traced.registration();
        out.println();
        out.println(name(traced, registration.situation()) + ", iteration " + registration.iteration() + ", frame "
                + registration.frame());
        out.println("  locked (" + registration.locked().size() + "): " + String.join(" ", registration.locked()));
        out.println("  focus (" + registration.focus().size() + "): " + String.join(" ", registration.focus()));
        traced.trace().rules().stream()
                .collect(Collectors.groupingBy(IterationTrace.Rule::statement, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::rules);
        traced.trace()
                .changes()
                .forEach(change ->
                        out.println("  " + change.step() + ": " + change.variable() + " = " + change.value()));
    }

    private void rules(SourcePosition statement, List<IterationTrace.Rule> rules) {
        IterationTrace.Rule first = rules.get(0);
        out.println("  " + SummaryText.count(rules.size(), "rule") + " from " + statement + ", on the " + first.engine()
                + " engine; the first:");
        first.text()
                .stripIndent()
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> out.println("    | " + line));
        List<String> silent = new ArrayList<>();
        for (IterationTrace.Rule rule : rules) {
            if (rule.firingCount() == 0) {
                silent.add(rule.streams());
            } else {
                firings(rule);
            }
        }
        if (!silent.isEmpty()) {
            out.println("    did not fire: " + String.join("; ", silent));
        }
    }

    private void firings(IterationTrace.Rule rule) {
        out.println("    " + rule.streams() + " fired " + SummaryText.count(rule.firingCount(), "time"));
        rule.firings().stream()
                .limit(FIRINGS_SHOWN)
                .forEach(firing -> out.println("      at " + Times.format(firing.time())
                        + (firing.variables().isEmpty() ? "" : " with " + firing.variables())));
        if (rule.firingCount() > FIRINGS_SHOWN) {
            out.println("      and " + (rule.firingCount() - FIRINGS_SHOWN) + " more");
        }
    }

    private void refusal(Output.Requested requested) {
        AreaRegistration request = requested.request();
        if (situations.contains(request.situation())) {
            out.println("  asks for " + request.locked() + " in " + request.frame() + ", and is refused");
        }
    }

    private void result(Output.Result result) {
        Integer survivor = result.into();
        if (survivor != null && situations.contains(survivor)) {
            out.println(name(result, survivor) + " takes over situation " + result.situation());
        }
        if (!situations.contains(result.situation())) {
            return;
        }
        if (result.type() == Output.Result.Type.INTERIM) {
            out.println("  publishes " + result.values());
        } else {
            out.println(name(result, result.situation()) + " ends as " + SummaryText.word(result.type())
                    + (result.values().isEmpty() ? "" : " with " + result.values()) + ": " + result.reason());
        }
    }

    private static String name(Output output, int situation) {
        return "Situation " + situation + " of \"" + output.template() + "\"";
    }
}
