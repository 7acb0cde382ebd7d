package org.fovea.eml.internal.gml;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.SchemaTypes;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;

/** Reads the straight-edged geometries of GML 2 to 3.2. Heights are left out. */
public final class GeometryReader {
    private static final Set<String> COLLECTIONS =
            Set.of("MultiPoint", "MultiLineString", "MultiCurve", "MultiPolygon", "MultiSurface", "MultiGeometry");
    private static final Set<String> SINGLES =
            Set.of("Point", "LineString", "LinearRing", "Polygon", "Envelope", "Box");
    private static final Set<String> LABELS =
            Set.of("name", "description", "descriptionReference", "identifier", "metaDataProperty");
    private static final Pattern SPACE = Pattern.compile("\\s+");

    private GeometryReader() {}

    public static boolean isGeometry(Element element) {
        return element.in(Namespace.GML) && (SINGLES.contains(element.name()) || COLLECTIONS.contains(element.name()));
    }

    public static Place read(Element element) {
        List<String> systems = element.findAll(part -> part.attribute("srsName").isPresent()).stream()
                .map(part -> Place.system(part.requiredAttribute("srsName")))
                .distinct()
                .toList();
        if (systems.size() > 1) {
            throw element.error("bad-geometry", element.written() + " mixes " + String.join(" and ", systems));
        }
        boolean heights = element.find(
                        part -> part.attribute("srsName").orElse("").endsWith("4979"))
                .isPresent();
        return new Place(geometry(element, heights ? 3 : 2), systems.isEmpty() ? "" : systems.get(0));
    }

    private static Geometry geometry(Element element, int inherited) {
        if (!isGeometry(element)) {
            throw element.unsupported(new TreeSet<>(SINGLES));
        }
        int dimension = dimension(element, inherited);
        return switch (element.name()) {
            case "Point" ->
                Place.FACTORY.createPoint(coordinates(element, dimension, 1, 1).get(0));
            case "LineString" ->
                Place.FACTORY.createLineString(
                        coordinates(element, dimension, 2, Integer.MAX_VALUE).toArray(Coordinate[]::new));
            case "LinearRing" -> ring(element, dimension);
            case "Polygon" -> polygon(element, dimension);
            case "Envelope", "Box" -> box(element, coordinates(element, dimension, 2, 2));
            default ->
                Place.FACTORY.buildGeometry(parts(element).stream()
                        .flatMap(member -> member.children().isEmpty()
                                ? Stream.of(member.target().orElse(member))
                                : member.children().stream())
                        .map(member ->
                                COLLECTIONS.contains(member.name()) ? refuse(member) : geometry(member, dimension))
                        .toList());
        };
    }

    private static Geometry refuse(Element nested) {
        throw nested.unsupported(List.of());
    }

    private static Geometry box(Element element, List<Coordinate> corners) {
        if (corners.get(0).x > corners.get(1).x || corners.get(0).y > corners.get(1).y) {
            throw element.error("bad-geometry", "the lower corner of " + element.written() + " is above its upper one");
        }
        return Place.FACTORY.toGeometry(new org.locationtech.jts.geom.Envelope(corners.get(0), corners.get(1)));
    }

    private static Geometry polygon(Element element, int dimension) {
        List<LinearRing> outer = new ArrayList<>();
        List<LinearRing> holes = new ArrayList<>();
        for (Element boundary : parts(element)) {
            List<LinearRing> rings = switch (boundary.name()) {
                case "exterior", "outerBoundaryIs" -> outer;
                case "interior", "innerBoundaryIs" -> holes;
                default -> throw boundary.unsupported(List.of("exterior", "interior"));
            };
            rings.add(ring(boundary.allow("LinearRing").onlyChild(), dimension));
        }
        if (outer.size() != 1) {
            throw element.error("bad-geometry", element.written() + " needs one exterior");
        }
        return Place.FACTORY.createPolygon(outer.get(0), holes.toArray(LinearRing[]::new));
    }

    private static LinearRing ring(Element element, int dimension) {
        List<Coordinate> ring = coordinates(element, dimension(element, dimension), 3, Integer.MAX_VALUE);
        if (!ring.get(0).equals2D(ring.get(ring.size() - 1))) {
            ring.add(ring.get(0));
        }
        return Place.FACTORY.createLinearRing(ring.toArray(Coordinate[]::new));
    }

    private static List<Coordinate> coordinates(Element element, int dimension, int least, int most) {
        List<Coordinate> all = new ArrayList<>();
        for (Element part : parts(element)) {
            switch (part.name()) {
                case "pos", "lowerCorner", "upperCorner" -> all.add(position(part, split(part.simpleText())));
                case "posList" -> all.addAll(list(part, split(part.simpleText()), dimension(part, dimension)));
                case "coordinates" -> all.addAll(tuples(part));
                case "coord" ->
                    all.add(position(
                            part, part.children().stream().map(Element::text).toList()));
                default -> throw part.unsupported(List.of("pos", "posList", "coordinates"));
            }
        }
        if (all.size() < least || all.size() > most) {
            String needed = least == most ? String.valueOf(least) : "at least " + least;
            throw element.error(
                    "bad-geometry", element.written() + " has " + all.size() + " positions, and needs " + needed);
        }
        return all;
    }

    private static List<Coordinate> list(Element at, List<String> numbers, int dimension) {
        if (numbers.size() % dimension != 0) {
            throw at.error(
                    "bad-geometry", numbers.size() + " numbers are no list of positions of " + dimension + " each");
        }
        List<Coordinate> positions = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += dimension) {
            positions.add(position(at, numbers.subList(i, i + dimension)));
        }
        return positions;
    }

    private static List<Coordinate> tuples(Element element) {
        String within = element.untrimmedAttribute("cs").orElse(",");
        String between = element.untrimmedAttribute("ts").orElse(" ");
        String decimal = element.attribute("decimal").orElse(".");
        if (within.isEmpty() || between.isEmpty() || decimal.isEmpty()) {
            throw element.error("bad-geometry", "a separator of " + element.written() + " is empty");
        }
        String text = String.join(" ", split(element.simpleText()));
        if (!within.isBlank() && !text.contains(within)) {
            return list(element, split(text), 2);
        }
        if (!within.isBlank()) {
            text = text.replace(" " + within, within).replace(within + " ", within);
        }
        return Stream.of(text.split(between.isBlank() ? " " : Pattern.quote(between), -1))
                .filter(tuple -> !tuple.isBlank())
                .map(tuple -> Stream.of(tuple.strip().split(Pattern.quote(within), -1))
                        .map(number -> number.replace(decimal, "."))
                        .toList())
                .map(numbers -> position(element, numbers))
                .toList();
    }

    private static Coordinate position(Element at, List<String> numbers) {
        if (numbers.size() < 2 || numbers.size() > 3) {
            throw at.error("bad-geometry", Element.quote(String.join(" ", numbers)) + " is not 2 or 3 numbers");
        }
        return new Coordinate(
                Components.decimal(at, numbers.get(0)).doubleValue(),
                Components.decimal(at, numbers.get(1)).doubleValue());
    }

    private static List<String> split(String text) {
        return text.isEmpty() ? List.of() : SPACE.splitAsStream(text).toList();
    }

    private static int dimension(Element element, int inherited) {
        return element.attribute("srsDimension")
                .or(() -> element.attribute("dimension"))
                .map(text -> SchemaTypes.integer(element, text, 2, 3))
                .orElse(inherited);
    }

    /** The children that are not just labels. */
    static List<Element> parts(Element element) {
        return element.children().stream()
                .filter(part -> !LABELS.contains(part.name()))
                .toList();
    }
}
