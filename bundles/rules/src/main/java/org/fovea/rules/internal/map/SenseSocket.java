package org.fovea.rules.internal.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.events.FieldType;
import org.fovea.api.program.Input;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.internal.rule.Mistakes;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** The input of an application: which of the runtime's events it reads, and as what. */
public final class SenseSocket {
    private static final String ABORTED = "SituationAborted";
    private static final Map<String, String> RESULT_KINDS = Map.of(
            "interim", "InterimResult", "final", "FinalResult", "false", "FalseSituation", "merged", "SituationMerged");

    private final EventTypes types;
    private final List<EventType> wanted;
    private final Map<Input, List<Feed>> feeds = new LinkedHashMap<>();

    private final List<Feed> ofAnyTemplate = new ArrayList<>();

    /** The feeds of the ready-made kinds of result, by the name of their type. */
    private final Map<String, Feed> kinds = new TreeMap<>();

    public SenseSocket(EventTypes types, Set<String> readyMade, List<EventType> wanted, Mistakes mistakes) {
        this.types = types;
        this.wanted = wanted;
        Stream.concat(RESULT_KINDS.values().stream(), Stream.of(ABORTED))
                .map(types::named)
                .forEach(kind -> kinds.put(kind.name(), new Feed(kind, types, kind)));
        Map<String, List<Feed>> readings = new LinkedHashMap<>();
        types.all().values().stream()
                .filter(type -> !readyMade.contains(type.name()))
                .forEach(type -> mistakes.attempt(() -> subscribe(type, readings)));
        EventType reading = types.named(EventTypes.READING);
        readings.forEach((name, takers) -> {
            if (reading.conformsToAny(wanted) || takers.stream().anyMatch(this::isWanted)) {
                feeds.put(new Input.Readings(name, Set.of(), fieldTypes(takers)), takers);
            }
        });
        if (reading.conformsToAny(wanted)) {
            feeds.put(Input.Readings.ALL, List.of(new Feed(reading, types, null)));
        }
        if (usualResults().anyMatch(this::isWanted)) {
            feeds.put(Input.Results.ALL, List.of());
        }
    }

    private Stream<Feed> usualResults() {
        return Stream.concat(ofAnyTemplate.stream(), kinds.values().stream());
    }

    private boolean isWanted(Feed feed) {
        return feed.type().conformsToAny(wanted);
    }

    /** A field that two types disagree about is left as it comes. */
    private static Map<String, FieldType> fieldTypes(List<Feed> takers) {
        Map<String, FieldType> fields = new TreeMap<>();
        takers.forEach(feed -> fields.putAll(feed.fieldTypes()));
        takers.forEach(feed -> feed.fieldTypes().forEach((field, type) -> {
            if (fields.get(field) != type) {
                fields.remove(field);
            }
        }));
        return fields;
    }

    private void subscribe(EventType type, Map<String, List<Feed>> readings) {
        YamlNode node = types.declaration(type);
        if (type.conformsTo(types.named(EventTypes.SITUATION))) {
            boolean extended = types.all().values().stream().anyMatch(other -> other != type && other.conformsTo(type));
            if (node.has("from") || !extended) {
                subscribeToResults(type, node);
            }
            return;
        }
        Feed feed = new Feed(type, types, null);
        boolean byName =
                !node.has("from") && !node.has("fromStream") && !type.conformsTo(types.named(EventTypes.RESPONSE));
        for (YamlNode name : byName ? List.of(node.key()) : node.get("from").items()) {
            readings.computeIfAbsent(name.text(), first -> new ArrayList<>()).add(feed);
        }
        for (YamlNode name : isWanted(feed) ? node.get("fromStream").items() : List.<YamlNode>of()) {
            takers(
                            input -> input instanceof Input.Stream stream
                                    && name.text().equals(stream.name()),
                            new Input.Stream(name.text(), name.position()))
                    .add(feed);
        }
    }

    /** A type that names no template stands for the results of all that have no type of their own. */
    private void subscribeToResults(EventType type, YamlNode node) {
        EventType kind = kinds.values().stream()
                .map(Feed::type)
                .filter(type::conformsTo)
                .findFirst()
                .orElseThrow(() -> node.get("extends")
                        .error(
                                "wrong-type",
                                "a template's result extends one of " + String.join(", ", kinds.keySet())));
        Feed feed = new Feed(type, types, kind);
        if (!node.has("from")) {
            claim(ofAnyTemplate, feed, kind, node.key());
        }
        List<YamlNode> templates = node.get("from").items();
        for (YamlNode name : isWanted(feed) ? templates : List.<YamlNode>of()) {
            // Several templates are alternatives, so none of them is missed.
            List<Feed> takers = takers(
                    input -> input instanceof Input.Results results
                            && name.text().equals(results.template()),
                    new Input.Results(name.text(), templates.size() == 1 ? name.position() : null));
            claim(takers, feed, kind, name);
        }
    }

    private static void claim(List<Feed> takers, Feed feed, EventType kind, YamlNode place) {
        for (Feed other : takers) {
            if (other.type().conformsTo(kind)) {
                throw place.error("duplicate-name", other.type() + " stands for these results already");
            }
        }
        takers.add(feed);
    }

    private List<Feed> takers(Predicate<Input> same, Input fresh) {
        Input input = feeds.keySet().stream().filter(same).findFirst().orElse(fresh);
        return feeds.computeIfAbsent(input, first -> new ArrayList<>());
    }

    /** Those that name their source come first. */
    public List<Input> inputs() {
        return List.copyOf(feeds.keySet());
    }

    /** The types that an input's events can have. */
    Stream<EventType> typesOf(Input input) {
        Stream<Feed> usual = input instanceof Input.Results ? usualResults() : Stream.empty();
        return Stream.concat(feeds.getOrDefault(input, List.of()).stream(), usual)
                .map(Feed::type);
    }

    /** Makes the events of one input. Ask once for each, since comparing inputs takes long. */
    public Receiver receiver(Input input) {
        List<Feed> takers = feeds.getOrDefault(input, List.of());
        if (input instanceof Input.Results) {
            return (event, serials, failures) -> List.of(result(takers, event, serials.getAsLong(), failures));
        }
        Map<String, FieldType> asRead = input instanceof Input.Readings readings ? readings.fields() : Map.of();
        return (event, serials, failures) -> {
            List<TypedEvent> events = new ArrayList<>(takers.size());
            takers.forEach(feed -> events.add(feed.make(event, event.fields(), asRead, serials.getAsLong(), failures)));
            return events;
        };
    }

    /** Too slow to ask of every event. */
    public void warnOfMisspellings(Input input, Event event, BiConsumer<SourcePosition, String> warnings) {
        if (!(input instanceof Input.Results)) {
            feeds.getOrDefault(input, List.of()).forEach(feed -> feed.warnOfMisspellings(event, warnings));
        }
    }

    /** Turns one of the runtime's events into the application's. */
    @FunctionalInterface
    public interface Receiver {
        List<TypedEvent> typed(Event event, LongSupplier serials, Consumer<Failure> failures);
    }

    private TypedEvent result(List<Feed> declared, Event event, long serial, Consumer<Failure> failures) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(event.fields());
        String id = Saved.text(fields.get("id"));
        int last = id.lastIndexOf('/');
        fields.put("sequence", id.substring(last + 1));
        fields.put("situationKey", id.substring(0, last));
        fields.computeIfAbsent("partial", absent -> false);
        fields.put("intoKey", fields.get("into") == null ? null : event.type() + "/" + fields.get("into"));
        Feed usual =
                Objects.requireNonNull(kinds.get(RESULT_KINDS.getOrDefault(Saved.text(fields.get("type")), ABORTED)));
        Feed feed = Stream.concat(declared.stream(), ofAnyTemplate.stream())
                .filter(own -> own.type().conformsTo(usual.type()))
                .findFirst()
                .orElse(usual);
        return feed.make(event, fields, Map.of(), serial, failures);
    }
}
