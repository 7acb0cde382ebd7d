package org.fovea.eml.internal.spatial;

import java.util.List;
import org.fovea.api.eml.CustomSelectFunction;
import org.fovea.api.eml.Parameters;
import org.fovea.api.eml.PatternEvent;
import org.fovea.api.eml.Shape;
import org.fovea.api.source.TemplateException;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.value.Place;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** The smallest convex geometry around those of a view's events. */
final class ConvexHull implements CustomSelectFunction {
    private final String path;

    ConvexHull(Parameters parameters) {
        path = parameters.optional("propertyName").orElse(Event.GEOMETRY);
    }

    @Override
    public @Nullable Object select(List<PatternEvent> view) {
        List<Place> places = view.stream()
                .map(event -> event.property(path))
                .filter(Shape.class::isInstance)
                .distinct()
                .map(shape -> Place.of((Shape) shape))
                .toList();
        if (places.isEmpty()) {
            return null;
        }
        Place frame = places.stream()
                .filter(place -> !place.system().isEmpty())
                .findFirst()
                .orElse(places.get(0));
        Geometry[] parts = new Geometry[places.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = places.get(i).against(frame);
            if (parts[i] == null) {
                throw new TemplateException(places.get(i).mismatch(frame));
            }
        }
        return new Place(
                        Place.FACTORY
                                .createGeometryCollection(parts)
                                .convexHull()
                                .norm(),
                        frame.system())
                .shape();
    }
}
