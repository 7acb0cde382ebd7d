package org.fovea.eml.internal.value;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.eml.Shape;
import org.fovea.api.knowledge.Position;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.distance.DistanceOp;

/**
 * A geometry, with its coordinates in the order in which they were written.
 *
 * @param system {@code EPSG:n}, {@code CRS84}, another name as written, or empty
 */
public record Place(Geometry geometry, String system) {
    public static final GeometryFactory FACTORY = new GeometryFactory();

    public static final String WGS84 = "EPSG:4326";
    private static final String CRS84 = "CRS84";
    private static final Set<String> LATITUDE_FIRST = Set.of(WGS84, "EPSG:4258", "EPSG:4269");
    private static final Pattern EPSG = Pattern.compile("(?i)epsg.{0,20}?[:/#](\\d+)$");

    /** One name for the many spellings of a reference system. */
    public static String system(String srsName) {
        Matcher epsg = EPSG.matcher(srsName);
        if (epsg.find()) {
            return epsg.group(1).equals("4979") ? WGS84 : "EPSG:" + epsg.group(1);
        }
        return srsName.matches("(?i).*CRS:?84") ? CRS84 : srsName;
    }

    /** Throws an {@link IllegalArgumentException} for faulty text. */
    public static Place of(Shape shape) {
        try {
            return new Place(new WKTReader(FACTORY).read(shape.wellKnownText()), system(shape.srsName()));
        } catch (ParseException e) {
            throw new IllegalArgumentException("not well-known text: " + e.getMessage(), e);
        }
    }

    public Shape shape() {
        return new Shape(geometry.toText(), system);
    }

    /** This geometry in the axes of another; null if the two systems cannot be compared. */
    public @Nullable Geometry against(Place other) {
        return sharesAxes(other) ? geometry : isComparableWith(other) ? swap(geometry) : null;
    }

    public boolean isComparableWith(Place other) {
        return sharesAxes(other) || Set.of(system, other.system).equals(Set.of(WGS84, CRS84));
    }

    private boolean sharesAxes(Place other) {
        return system.isEmpty() || other.system.isEmpty() || system.equals(other.system);
    }

    public String mismatch(Place other) {
        return "a geometry in " + system + " cannot be compared with one in " + other.system;
    }

    /** Metres: over a sphere for degrees, and as written otherwise. Null if the systems cannot be compared. */
    public @Nullable Double distance(Place other) {
        Geometry there = other.against(this);
        if (there == null || there.isEmpty() || geometry.isEmpty()) {
            return null;
        }
        String common = system.isEmpty() ? other.system : system;
        if (LATITUDE_FIRST.contains(common)) {
            return overTheGlobe(swap(geometry), swap(there));
        }
        return common.equals(CRS84) ? overTheGlobe(geometry, there) : geometry.distance(there);
    }

    /** Finds the nearest points on a map that is true to scale at the smaller geometry. */
    private static double overTheGlobe(Geometry here, Geometry there) {
        Coordinate first = here.getEnvelopeInternal().centre();
        Coordinate second = there.getEnvelopeInternal().centre();
        if (here.getNumPoints() > 1 || there.getNumPoints() > 1) {
            boolean smaller = here.getEnvelopeInternal().getDiameter()
                    <= there.getEnvelopeInternal().getDiameter();
            double shrink = Math.max(StrictMath.cos(Math.toRadians((smaller ? first : second).y)), 1e-6);
            double turn = 360 * Math.rint((first.x - second.x) / 360);
            Coordinate[] nearest = DistanceOp.nearestPoints(
                    AffineTransformation.scaleInstance(shrink, 1).transform(here),
                    AffineTransformation.translationInstance(turn, 0)
                            .scale(shrink, 1)
                            .transform(there));
            first = new Coordinate(nearest[0].x / shrink, nearest[0].y);
            second = new Coordinate(nearest[1].x / shrink, nearest[1].y);
        }
        return new Position(first.y, first.x).metresTo(new Position(second.y, second.x));
    }

    private static Geometry swap(Geometry geometry) {
        return new AffineTransformation(0, 1, 0, 1, 0, 0).transform(geometry);
    }
}
