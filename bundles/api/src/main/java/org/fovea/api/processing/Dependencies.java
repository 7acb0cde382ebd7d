package org.fovea.api.processing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.model.NaturalOrder;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.program.Input;
import org.fovea.api.program.Outlet;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.api.template.DerivedInput;
import org.fovea.api.template.ScenarioTemplate;

/**
 * Who watches whose derived stream. A name that only appears as watched stands for a silent stream.
 *
 * @param watches the streams that bear on each template and on each stream of a program. A template's goes by the
 *     template's name, and a program's by its {@link DerivedInput#key}
 */
public record Dependencies(Map<String, List<String>> watches) {
    /** The code of a cycle. */
    public static final String CYCLE = "template-cycle";

    /** The code of a watched template that is not there. */
    public static final String UNKNOWN = "unknown-template";

    /** The code of a watched stream that no program writes. */
    public static final String UNWRITTEN = "unwritten-stream";

    public static Dependencies of(Collection<ScenarioTemplate> templates) {
        return new Dependencies(templates.stream()
                .collect(Collectors.toMap(
                        ScenarioTemplate::name,
                        template -> template.inputs().stream()
                                .map(DerivedInput::stream)
                                .toList())));
    }

    /** These templates, and the streams of all the programs. */
    public Dependencies with(Collection<CompiledProgram> programs) {
        Map<String, Set<String>> writers = new TreeMap<>();
        for (CompiledProgram writer : programs) {
            writer.program()
                    .outlets()
                    .forEach(
                            outlet -> writers.computeIfAbsent(DerivedInput.key(outlet.stream()), key -> new HashSet<>())
                                    .add(writer.name()));
        }
        Map<String, List<String>> all = new HashMap<>(watches);
        for (CompiledProgram writer : programs) {
            // A program never gets its own events.
            List<String> readable = Stream.concat(
                            watches.keySet().stream().sorted(),
                            writers.entrySet().stream()
                                    .filter(entry -> !entry.getValue().equals(Set.of(writer.name())))
                                    .map(Map.Entry::getKey))
                    .toList();
            for (Outlet outlet : writer.program().outlets()) {
                String key = DerivedInput.key(outlet.stream());
                Stream<String> causes = readable.stream()
                        .filter(stream -> outlet.causes().stream().anyMatch(cause -> takes(cause, stream)));
                all.put(
                        key,
                        Stream.concat(all.getOrDefault(key, List.of()).stream(), causes)
                                .distinct()
                                .toList());
            }
        }
        return new Dependencies(all);
    }

    /** Whether a program's input takes the events of a derived stream. */
    public static boolean takes(Input input, String stream) {
        if (DerivedInput.isPublished(stream)) {
            return input instanceof Input.Stream wanted
                    && (wanted.name() == null || wanted.name().equals(DerivedInput.name(stream)));
        }
        return input instanceof Input.Results wanted
                && (wanted.template() == null || wanted.template().equals(stream));
    }

    /** At each step, the first name in natural order whose inputs have all come. There must be no cycle. */
    public List<String> order() {
        Set<String> left = new TreeSet<>(NaturalOrder::compare);
        left.addAll(watches.keySet());
        List<String> order = new ArrayList<>();
        while (!left.isEmpty()) {
            String next = left.stream()
                    .filter(name -> inputsOf(name).stream().noneMatch(left::contains))
                    .findFirst()
                    .orElseThrow();
            left.remove(next);
            order.add(next);
        }
        return order;
    }

    /** All that bears on a template or stream, however indirectly. */
    public Set<String> upstream(String name) {
        Set<String> found = new LinkedHashSet<>();
        Queue<String> open = new ArrayDeque<>(List.of(name));
        while (!open.isEmpty()) {
            inputsOf(open.remove()).stream().filter(found::add).forEach(open::add);
        }
        return found;
    }

    /** Throws an InputException that names the shortest cycle through the first input that closes one. */
    public void requireNoCycle(ScenarioTemplate template) {
        template.inputs().forEach(input -> requireNoWayBack(input.stream(), template.name(), input.position()));
    }

    /** Likewise for the streams of a program that is among these. */
    public void requireNoCycle(CompiledProgram program) {
        for (Outlet outlet : program.program().outlets()) {
            String stream = DerivedInput.key(outlet.stream());
            inputsOf(stream).forEach(input -> requireNoWayBack(input, stream, outlet.position()));
        }
    }

    private void requireNoWayBack(String input, String reader, SourcePosition position) {
        List<String> back = route(input, reader);
        if (!back.isEmpty()) {
            throw new InputException(cycle(position, reader, back));
        }
    }

    /** The mistake of a template or stream whose input leads back to it through these, of which it is the last. */
    public static Diagnostic cycle(SourcePosition position, String first, List<String> back) {
        StringBuilder route = new StringBuilder(called(first));
        for (int i = 0; i < back.size(); i++) {
            route.append(i == 0 ? "" : ", which")
                    .append(DerivedInput.isPublished(i == 0 ? first : back.get(i - 1)) ? " depends on " : " watches ")
                    .append(called(back.get(i)));
        }
        return Diagnostic.error(position, CYCLE, "this is a cycle: " + route)
                .suggest(
                        DerivedInput.isPublished(first)
                                ? "a stream cannot depend on what is made of it"
                                : "a template cannot watch what depends on its own results");
    }

    private static String called(String stream) {
        return (DerivedInput.isPublished(stream) ? "the stream \"" : "\"") + DerivedInput.name(stream) + '"';
    }

    /**
     * A mistake for each input of a template that nothing here writes.
     *
     * @param remedy for the key of a stream that is like no other
     */
    public List<Diagnostic> unknownInputs(
            ScenarioTemplate template, Diagnostic.Severity severity, UnaryOperator<String> remedy) {
        return template.inputs().stream()
                .filter(input -> !watches.containsKey(input.stream()))
                .map(input -> unknown(input.stream(), template.name(), input.position(), severity, remedy))
                .toList();
    }

    /** A program's own warnings, and one for each of its inputs that has a place and that nothing here writes. */
    public List<Diagnostic> warnings(CompiledProgram program) {
        List<Diagnostic> warnings = new ArrayList<>(program.program().warnings());
        BiConsumer<String, SourcePosition> check = (stream, position) -> {
            if (!watches.containsKey(stream)) {
                warnings.add(unknown(
                        stream, "", position, Diagnostic.Severity.WARNING, key -> "without it, this input is silent"));
            }
        };
        for (Input input : program.program().inputs()) {
            if (input instanceof Input.Results results && results.template() != null && results.position() != null) {
                check.accept(results.template(), results.position());
            } else if (input instanceof Input.Stream stream && stream.name() != null && stream.position() != null) {
                check.accept(DerivedInput.key(stream.name()), stream.position());
            }
        }
        return warnings;
    }

    private Diagnostic unknown(
            String stream,
            String reader,
            SourcePosition position,
            Diagnostic.Severity severity,
            UnaryOperator<String> remedy) {
        boolean published = DerivedInput.isPublished(stream);
        List<String> others = watches.keySet().stream()
                .filter(other -> DerivedInput.isPublished(other) == published && !other.equals(reader))
                .map(DerivedInput::name)
                .sorted()
                .toList();
        return new Diagnostic(
                severity,
                position,
                published ? UNWRITTEN : UNKNOWN,
                published
                        ? "no program writes " + called(stream)
                        : "there is no template " + called(stream) + " to watch",
                Objects.requireNonNullElse(
                        Spelling.didYouMean(DerivedInput.name(stream), others), remedy.apply(stream)));
    }

    /** With both ends; empty if there is none. */
    private List<String> route(String from, String to) {
        Set<String> seen = new HashSet<>(List.of(from));
        Queue<List<String>> open = new ArrayDeque<>(List.of(List.of(from)));
        while (!open.isEmpty()) {
            List<String> route = open.remove();
            String last = route.get(route.size() - 1);
            if (last.equals(to)) {
                return route;
            }
            inputsOf(last).stream()
                    .filter(seen::add)
                    .forEach(next -> open.add(
                            Stream.concat(route.stream(), Stream.of(next)).toList()));
        }
        return List.of();
    }

    private List<String> inputsOf(String name) {
        return watches.getOrDefault(name, List.of());
    }
}
