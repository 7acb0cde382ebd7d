package org.fovea.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Times;
import org.fovea.api.processing.Budgets;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.Output;
import org.fovea.api.results.RunSummary;
import org.fovea.api.template.TemplateOptions;

/** The output of a draft on some events, in short words. Both spellings, both engines and any threads must agree on it. */
record Trial(List<Output> outputs, RunSummary summary, String text) {
    /** Events are written as {@code time node value} or {@code time node value measurement}, with commas between. */
    static Trial of(Path folder, Draft draft, String events) {
        return of(folder, List.of(draft), events, Map.of(), Budgets.DEFAULTS);
    }

    static Trial of(Path folder, List<Draft> drafts, String events, Map<String, String> parameters, Budgets budgets) {
        try {
            Files.writeString(folder.resolve("knowledge.ttl"), Draft.KNOWLEDGE);
            Files.writeString(folder.resolve("events.csv"), csv(events));
            Trial first = run(
                    folder,
                    drafts.stream().map(Draft::text).toList(),
                    new TemplateOptions(parameters, "auto"),
                    1,
                    budgets);
            Trial second = run(
                    folder,
                    drafts.stream().map(Draft::respelt).toList(),
                    new TemplateOptions(parameters, "drools"),
                    2,
                    budgets);
            assertThat(second.all()).isEqualTo(first.all());
            return first;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Trial run(Path folder, List<String> texts, TemplateOptions options, int threads, Budgets budgets)
            throws IOException {
        List<Path> templates = new ArrayList<>();
        for (String text : texts) {
            templates.add(Files.writeString(folder.resolve(templates.size() + ".sptl"), text));
        }
        List<Output> outputs = new ArrayList<>();
        ProcessingSettings settings = new ProcessingSettings(threads, Duration.ofSeconds(100), budgets, Set.of());
        ReplayRequest request = new ReplayRequest(
                templates,
                List.of(folder.resolve("knowledge.ttl")),
                List.of(folder.resolve("events.csv")),
                folder.resolve("out"),
                ReadOptions.DEFAULTS,
                options,
                settings);
        return new Trial(outputs, Wiring.REPLAY.run(request, outputs::add), texts.get(0));
    }

    static String csv(String events) {
        return Arrays.stream(events.split(","))
                .map(event -> event.strip().split(" +"))
                .map(cells -> String.join(",", cells[0], cells[1], cells.length > 3 ? cells[3] : "Level", cells[2]))
                .collect(Collectors.joining("\n", "time,node,measurement,value\n", "\n"));
    }

    List<String> results() {
        return told(Output.Result.class);
    }

    List<String> indications() {
        return told(Output.Classified.class);
    }

    List<String> releases() {
        return told(Output.Released.class);
    }

    List<String> all() {
        return told(Output.class);
    }

    /** Each error, after the text of the template's line that it names. */
    List<String> problems() {
        return outputs.stream()
                .filter(Output.Problem.class::isInstance)
                .map(Output.Problem.class::cast)
                .map(problem ->
                        text.lines().toList().get(problem.position().line() - 1).strip() + " -> " + problem.problem())
                .toList();
    }

    private List<String> told(Class<? extends Output> kind) {
        return outputs.stream()
                .filter(kind::isInstance)
                .map(output -> tell(output).replace("t:", ""))
                .toList();
    }

    private static String tell(Output output) {
        if (output instanceof Output.Result result) {
            return words(
                    result.situation(),
                    result.type(),
                    "#" + result.iteration(),
                    result.frame(),
                    result.partial() ? "partial" : null,
                    result.values().isEmpty() ? null : result.values(),
                    result.into(),
                    result.origin() == null ? null : origin(result.origin()));
        }
        if (output instanceof Output.Classified told) {
            return words(
                    told.indication().getTime(),
                    told.indication().nodes(),
                    told.classification(),
                    told.situation(),
                    told.joined().isEmpty() ? null : told.joined());
        }
        if (output instanceof Output.Released released) {
            AreaRegistration registration = released.release().registration();
            return words(
                    registration.situation() + "#" + registration.iteration(),
                    released.release().reason(),
                    released.release().owner());
        }
        return output instanceof Output.Problem problem ? problem.problem() : output.toString();
    }

    private static String origin(Output.Result.Origin origin) {
        return words(
                origin.splitFrom() == null ? null : "from " + origin.splitFrom(),
                origin.resumed() ? "resumed" : null,
                "since " + Times.format(origin.since()));
    }

    private static String words(Object... words) {
        return Arrays.stream(words)
                .filter(Objects::nonNull)
                .map(word -> word instanceof Enum<?> ? word.toString().toLowerCase(Locale.ROOT) : word.toString())
                .collect(Collectors.joining(" "));
    }
}
