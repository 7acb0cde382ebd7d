package org.fovea.rules.internal.entity;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.fovea.api.entities.Entity;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.entities.EntitySettings;
import org.fovea.api.entities.EntityType;
import org.fovea.rules.internal.type.Saved;

/** Scores: a number, and its moving aggregates if there is a window. */
public final class ScoreProvider implements EntityProvider {
    @Override
    public String kind() {
        return "score";
    }

    @Override
    public EntityType configure(EntitySettings settings) {
        String type = Objects.toString(settings.value("type", "string"), "float");
        if (!type.equals("float") && !type.equals("integer")) {
            throw new IllegalArgumentException("the type of a score is float or integer");
        }
        Number initial = (Number) Objects.requireNonNullElse(settings.value("default", type), 0L);
        Object window = settings.value("window", "any");
        if (window instanceof Long updates && (updates < 1 || updates > Score.MOST_SAMPLES)) {
            throw new IllegalArgumentException("a window holds 1 to 100,000 updates");
        }
        if (window == null || window instanceof Long) {
            return new ScoreType(type, initial, window == null ? 0 : (Long) window, 0);
        }
        Duration span = (Duration) Objects.requireNonNull(settings.value("window", "duration"));
        return new ScoreType(type, initial, Score.MOST_SAMPLES, span.toMillis());
    }

    /** Its window holds that many updates, within that span if the span is not 0. */
    record ScoreType(String type, Number initial, long windowUpdates, long windowSpan) implements EntityType {
        @Override
        public Map<String, List<Parameter>> updates() {
            List<Parameter> step = List.of(new Parameter("by", type, false));
            return Map.of(
                    "set",
                    List.of(new Parameter("value", type, true)),
                    "reset",
                    List.of(),
                    "increment",
                    step,
                    "decrement",
                    step);
        }

        @Override
        public Map<String, String> queries() {
            Map<String, String> queries =
                    new TreeMap<>(Map.of("value", type, "lastUpdate", "time", "initializedAt", "time"));
            if (windowUpdates > 0) {
                Score.AGGREGATES.forEach(aggregate -> queries.put(aggregate, "float"));
            }
            return queries;
        }

        @Override
        public Entity create(long time) {
            return new Score(this, time);
        }

        @Override
        public Entity restore(Object saved) {
            return new Score(this, Saved.list(saved));
        }
    }
}
