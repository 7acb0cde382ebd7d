package org.fovea.rules.internal.correlation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fovea.api.source.SourcePosition;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.expression.Environment;
import org.fovea.rules.internal.expression.Expression;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Bands, and the limits of their sessions. A nested set has been replaced by its bands. Compared by identity. */
public final class CorrelationSet {
    /** A session may hold this many keys, however few events it keeps. */
    public static final int FEWEST_KEYS = 10_000;

    private static final Duration USUAL_IDLE = Duration.ofDays(7);
    private static final int USUAL_EVENTS = 10_000;
    private static final int USUAL_SESSIONS = 100_000;

    private final YamlNode node;
    private final List<Band> bands;
    private final Map<EventType, Expression> endings;
    private final List<EventType> covered;
    private final String fingerprint;
    private final long idle;
    private final long mostEvents;
    private final long mostSessions;

    /**
     * The entities that a session points to.
     *
     * @param keys with null for each key property that the band leaves open
     * @param synonyms whether they are all names of one thing
     */
    public record Linked(List<List<?>> keys, boolean synonyms) {}

    CorrelationSet(YamlNode node, List<Band> bands, Map<EventType, Expression> endings, String fingerprint) {
        this.endings = endings;
        this.node = node;
        this.bands = List.copyOf(bands);
        this.fingerprint = fingerprint;
        covered = bands.stream()
                .flatMap(band -> Stream.concat(band.members().keySet().stream(), band.targets().stream()))
                .distinct()
                .toList();
        idle = node.find("idle").map(YamlNode::duration).orElse(USUAL_IDLE).toMillis();
        if (idle == 0) {
            throw node.get("idle").error("wrong-value", "this must be longer than 0s");
        }
        mostEvents = node.find("maxEvents").map(CorrelationSet::positive).orElse((long) USUAL_EVENTS);
        mostSessions = node.find("maxSessions").map(CorrelationSet::positive).orElse((long) USUAL_SESSIONS);
    }

    private static long positive(YamlNode limit) {
        if (limit.integer() < 1) {
            throw limit.error("wrong-value", "this must be at least 1");
        }
        return limit.integer();
    }

    public List<Key> keys(TypedEvent event, Consumer<Failure> failures) {
        List<Key> keys = new ArrayList<>(1);
        for (int i = 0; i < bands.size(); i++) {
            bands.get(i).addKeys(i, event, keys, failures);
        }
        return keys;
    }

    /** Whether an event is the last of its session. */
    public boolean isEndedBy(TypedEvent event, Consumer<Failure> failures) {
        for (Map.Entry<EventType, Expression> ending : endings.entrySet()) {
            try {
                if (event.type().conformsTo(ending.getKey())
                        && ending.getValue().holds(Environment.of(event.time(), event, Map.of()))) {
                    return true;
                }
            } catch (Failure failure) {
                failures.accept(failure);
            }
        }
        return false;
    }

    /** The keys of the sessions that an entity belongs to. */
    public List<Key> keys(EntityDefinition entity, List<?> entityKey) {
        int index = bandOf(entity);
        if (index < 0) {
            return List.of();
        }
        List<?> parts = linkedProperties(entity).stream()
                .map(property -> Values.key(entityKey.get(entity.keyNames().indexOf(property))))
                .toList();
        return bands.get(index).keys(index, parts.size() == 1 ? parts.get(0) : parts);
    }

    /** Null if no band names the entity. */
    public @Nullable Linked linked(EntityDefinition entity, Collection<Key> sessionKeys) {
        int index = bandOf(entity);
        if (index < 0) {
            return null;
        }
        List<String> properties = linkedProperties(entity);
        List<List<?>> keys = new ArrayList<>();
        for (Key key : sessionKeys) {
            if (key.band() == index) {
                List<?> parts = properties.size() == 1 ? List.of(key.value()) : Saved.list(key.value());
                List<@Nullable Object> partial = new ArrayList<>();
                entity.key().forEach((property, type) -> {
                    int place = properties.indexOf(property);
                    partial.add(place < 0 ? null : Conversion.to(type, parts.get(place)));
                });
                keys.add(partial);
            }
        }
        return new Linked(keys, bands.get(index).synonyms() != null);
    }

    /** The key properties that a session fixes. */
    public List<String> linkedProperties(EntityDefinition entity) {
        int index = bandOf(entity);
        return index < 0 ? List.of() : bands.get(index).entities().getOrDefault(entity, List.of());
    }

    private int bandOf(EntityDefinition entity) {
        for (int i = 0; i < bands.size(); i++) {
            if (bands.get(i).entities().containsKey(entity)) {
                return i;
            }
        }
        return -1;
    }

    List<Band> bands() {
        return bands;
    }

    public String name() {
        return node.key().text();
    }

    public SourcePosition position() {
        return node.key().position();
    }

    public List<EventType> covered() {
        return covered;
    }

    public String fingerprint() {
        return fingerprint;
    }

    /** In milliseconds. */
    public long idle() {
        return idle;
    }

    /** For each type in a session. */
    public long mostEvents() {
        return mostEvents;
    }

    /** Whether the application chose that limit, and so knows that events are dropped at it. */
    public boolean choseMostEvents() {
        return node.has("maxEvents");
    }

    public long mostSessions() {
        return mostSessions;
    }
}
