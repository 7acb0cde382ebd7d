package org.fovea.live.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.events.FieldType;
import org.fovea.api.model.Times;
import org.fovea.api.processing.ProcessingManager;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.Outlet;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramContext;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.program.ProgramSource;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;

/**
 * A small language of programs, with one statement a line.
 *
 * <pre>
 * log SOURCE             a match for each event
 * relay SOURCE NAME      publishes each event to a stream, with what messages have added
 * sum SOURCE SECONDS NAME  publishes and logs each node's sum, once in so many seconds from the start
 * fail SOURCE            throws at each event
 * hang SOURCE            never returns from an event
 * spin                   has a timer that is always due
 * hoard SOURCE           has a state that is not plain data, from its first event
 * needs NODE             lacks knowledge until that declares the node
 * </pre>
 *
 * A source is {@code readings:TYPE}, {@code results:TEMPLATE} or {@code stream:NAME}, with {@code *} for all. A type may
 * be followed by its fields, as in {@code Order/id=TEXT/amount=NUMBER}, or by {@code @node}.
 */
public final class Toy implements ProgramLanguage {
    @Override
    public ProgramKind kind() {
        return ProgramKind.PIPELINE;
    }

    public static ProgramSource source(String name, String text) {
        return ProgramSource.of(ProgramKind.PIPELINE, Rig.document(name, text));
    }

    @Override
    public Program compile(Document document, ProgramContext context) {
        List<Line> lines = new ArrayList<>();
        double added = Double.parseDouble(context.parameters().getOrDefault("add", "0"));
        for (String text : new String(document.content(), StandardCharsets.UTF_8).split("\n", -1)) {
            Line line = new Line(
                    List.of(text.strip().split(" ")), new SourcePosition(document.name(), lines.size() + 1, 1));
            if (!List.of("", "log", "relay", "sum", "fail", "hang", "spin", "hoard", "needs")
                    .contains(line.verb())) {
                throw new InputException(line.position(), "unknown-statement", "there is no statement " + line.verb());
            }
            if (line.verb().equals("needs")
                    && context.knowledge().streams().resolve(line.last()).isEmpty()) {
                throw new InputException(
                        line.position(), ProcessingManager.MISSING_KNOWLEDGE, "there is no node " + line.last());
            }
            lines.add(line);
        }
        return new Compiled(lines, added);
    }

    private record Line(List<String> words, SourcePosition position) {
        String verb() {
            return words.get(0);
        }

        String last() {
            return words.get(words.size() - 1);
        }

        boolean reads() {
            return words.size() > 1 && words.get(1).contains(":");
        }

        Input input() {
            String[] source = words.get(1).split(":", 2);
            String[] parts = source[1].split("[/@]", -1);
            String name = parts[0].equals("*") ? null : parts[0];
            return switch (source[0]) {
                case "results" -> new Input.Results(name, position);
                case "stream" -> new Input.Stream(name, position);
                default ->
                    source[1].contains("@")
                            ? new Input.Readings(name, Set.of(parts[1]), Map.of())
                            : new Input.Readings(
                                    name,
                                    Set.of(),
                                    Stream.of(parts)
                                            .skip(1)
                                            .map(field -> field.split("=", 2))
                                            .collect(Collectors.toMap(
                                                    field -> field[0], field -> FieldType.valueOf(field[1]))));
            };
        }

        boolean sharesInput(Input other) {
            return reads()
                    && (input().equals(other)
                            || new Line(words, position(other)).input().equals(other));
        }

        private SourcePosition position(Input input) {
            return input instanceof Input.Results results
                    ? results.position()
                    : input instanceof Input.Stream stream ? stream.position() : position;
        }
    }

    private record Compiled(List<Line> lines, double added) implements Program {
        @Override
        public List<Input> inputs() {
            return lines.stream().filter(Line::reads).map(Line::input).toList();
        }

        @Override
        public List<Outlet> outlets() {
            return lines.stream()
                    .filter(line -> List.of("relay", "sum").contains(line.verb()))
                    .map(line -> new Outlet(line.last(), List.of(line.input()), line.position()))
                    .toList();
        }

        @Override
        public Map<String, Object> parameters() {
            return Map.of("add", added);
        }

        @Override
        @SuppressWarnings("unchecked")
        public Operator open(ProgramHost host, Object state) {
            return new Running(
                    this, host, state == null ? new TreeMap<>() : new TreeMap<>((Map<String, Double>) state));
        }
    }

    private record Running(Compiled program, ProgramHost host, TreeMap<String, Double> state) implements Operator {
        @Override
        public void start() {
            sums().forEach(line -> state.putIfAbsent("due " + line.last(), host.now() + period(line)));
        }

        @Override
        public void receive(Input input, Event event) {
            state.merge("seen", 1.0, Double::sum);
            program.lines().stream().filter(line -> line.sharesInput(input)).forEach(line -> obey(line, event));
        }

        private void obey(Line line, Event event) {
            double value = event.value() + program.added() + state.getOrDefault("added", 0.0);
            switch (line.verb()) {
                case "relay" -> host.publish(new Event(line.last(), event.node(), event.time(), value, null, Map.of()));
                case "sum" -> state.merge("sum " + line.last() + " " + event.node(), value, Double::sum);
                case "fail" -> throw new TemplateException(line.position(), "it failed");
                case "hang" -> {
                    while (true) {
                        Interruption.check();
                        LockSupport.park();
                    }
                }
                default -> log(event, value);
            }
        }

        private void log(Event event, double value) {
            Map<String, Object> fields = new LinkedHashMap<>(event.fields());
            if (fields.containsKey("situation")) {
                fields.keySet().retainAll(Set.of("type", "nodes"));
            }
            String said = Stream.of(
                            event.type(),
                            event.node(),
                            Double.isNaN(value) ? null : value,
                            event.text(),
                            fields.isEmpty() ? null : fields,
                            event.time() == host.now() ? null : "of " + Times.format(event.time()))
                    .filter(Objects::nonNull)
                    .map(Object::toString)
                    .collect(Collectors.joining(" "));
            host.match(event.type(), host.now(), Map.of("said", said));
        }

        @Override
        public long nextWake() {
            return program.lines().stream().anyMatch(line -> line.verb().equals("spin"))
                    ? 0
                    : sums().mapToLong(line -> state.get("due " + line.last()).longValue())
                            .min()
                            .orElse(NEVER);
        }

        @Override
        public void wake() {
            sums().filter(line -> state.get("due " + line.last()) <= host.now()).forEach(line -> {
                String prefix = "sum " + line.last() + " ";
                Map<String, Double> sums = state.subMap(prefix, prefix + Character.MAX_VALUE);
                sums.forEach((key, sum) ->
                        host.publish(Event.reading(line.last(), key.substring(prefix.length()), host.now(), sum)));
                host.respond(line.last(), host.now(), Map.of("said", "sums " + sums.values()));
                sums.clear();
                state.put("due " + line.last(), host.now() + period(line));
            });
        }

        private Stream<Line> sums() {
            return program.lines().stream().filter(line -> line.verb().equals("sum"));
        }

        private static double period(Line line) {
            return Double.parseDouble(line.words().get(2)) * 1000;
        }

        @Override
        public Object tell(Map<String, Object> message, String author) {
            host.respond("told", host.now(), Map.of("said", author + " adds " + message.get("add")));
            if (!(message.get("add") instanceof Number number)) {
                throw new InputException(SourcePosition.of("add"), "bad-message", "expected a number");
            }
            return state.merge("added", number.doubleValue(), Double::sum);
        }

        @Override
        public Object ask(Map<String, Object> query) {
            return query.containsKey("live")
                    ? host.isLive()
                    : state.getOrDefault(String.valueOf(query.get("key")), 0.0);
        }

        @Override
        public Object save() {
            boolean hoards = state.containsKey("seen")
                    && program.lines().stream().anyMatch(line -> line.verb().equals("hoard"));
            return hoards ? Optional.of(state) : new TreeMap<>(state);
        }
    }

    /** A format of events for tests: {@code <events>}, and then a line {@code time node type value} for each. */
    public static final class Tags implements EventDecoder {
        @Override
        public boolean recognizes(String head) {
            return head.startsWith("<events>");
        }

        @Override
        public List<String> extensions() {
            return List.of(".xml");
        }

        @Override
        public List<String> mediaTypes() {
            return List.of("application/xml");
        }

        @Override
        public void decode(Document document, ObjIntConsumer<Event> events) {
            List<String> lines = new String(document.content(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            for (int line = 2; line <= lines.size(); line++) {
                String[] words = lines.get(line - 1).split(" ", -1);
                if (words.length != 4) {
                    throw new InputException(
                            new SourcePosition(document.name(), line, 1), "bad-tag", "expected four words");
                }
                events.accept(
                        new Event(
                                words[2],
                                words[1],
                                Long.parseLong(words[0]) * 1000,
                                Double.parseDouble(words[3]),
                                null,
                                Map.of("unit", "m")),
                        line);
            }
        }
    }
}
