package org.fovea.eml.internal.spatial;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.fovea.api.eml.CustomView;
import org.fovea.api.eml.Parameters;
import org.fovea.api.eml.PatternEvent;
import org.fovea.api.eml.Shape;
import org.fovea.api.source.TemplateException;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.filter.SpatialOperators;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.SchemaTypes;
import org.jspecify.annotations.Nullable;

/** Holds the events within a distance of a fixed geometry, or else of the newest event. */
final class SpatialView implements CustomView {
    private final String path;
    private final @Nullable Place area;
    private final double distance;
    private final int count;
    private final @Nullable Duration horizon;

    SpatialView(Parameters parameters) {
        path = parameters.optional("propertyName").orElse(Event.GEOMETRY);
        String system = parameters.optional("srsName").orElse("");
        area = parameters
                .optional("Geometry")
                .map(text -> Place.of(new Shape(text, system)))
                .orElse(null);
        String[] length = (area == null
                        ? parameters.required("Distance")
                        : parameters.optional("Distance").orElse("0"))
                .split("\\s+", 2);
        distance = SpatialOperators.metres(length[0], length.length == 1 ? "m" : length[1]);
        count = parameters.optional("EventCount").map(SpatialView::count).orElse(Integer.MAX_VALUE);
        horizon = parameters.optional("Duration").map(SpatialView::duration).orElse(null);
    }

    private static int count(String text) {
        if (!text.matches("0*[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException(Element.quote(text) + " is not a count of 1 or more");
        }
        return Integer.parseInt(text);
    }

    private static Duration duration(String text) {
        return SchemaTypes.duration(text)
                .filter(millis -> millis > 0)
                .map(Duration::ofMillis)
                .orElseThrow(
                        () -> new IllegalArgumentException(Element.quote(text) + " is not a duration such as PT10S"));
    }

    @Override
    public List<PatternEvent> update(List<PatternEvent> held, PatternEvent arrival) {
        if (!(arrival.property(path) instanceof Shape shape) || (area != null && !isNear(arrival, area))) {
            return held;
        }
        List<PatternEvent> kept = new ArrayList<>(held);
        if (area == null) {
            Place centre = Place.of(shape);
            kept.removeIf(event -> !isNear(event, centre));
        }
        kept.add(arrival);
        return kept.subList(Math.max(0, kept.size() - count), kept.size());
    }

    private boolean isNear(PatternEvent event, Place centre) {
        Place place = Place.of((Shape) Objects.requireNonNull(event.property(path)));
        Double metres = place.distance(centre);
        if (metres == null) {
            throw new TemplateException(place.mismatch(centre));
        }
        return metres <= distance;
    }

    @Override
    public Optional<Duration> horizon() {
        return Optional.ofNullable(horizon);
    }
}
