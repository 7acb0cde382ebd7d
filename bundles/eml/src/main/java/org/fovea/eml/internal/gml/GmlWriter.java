package org.fovea.eml.internal.gml;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.IsoTime;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.xml.XmlWriter;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Writes GML 3.2 under the prefix {@code gml}, and numbers the ids that it demands. */
public final class GmlWriter {
    private final XmlWriter out;
    private final String prefix;
    private int ids;

    public GmlWriter(XmlWriter out, String prefix) {
        this.out = out;
        this.prefix = prefix;
    }

    public String nextId() {
        return prefix + "-" + ++ids;
    }

    public void time(Interval time) {
        if (time.start() == time.end()) {
            out.open("gml:TimeInstant", "gml:id", nextId()).leaf("gml:timePosition", IsoTime.format(time.end()));
        } else {
            out.open("gml:TimePeriod", "gml:id", nextId())
                    .leaf("gml:beginPosition", IsoTime.format(time.start()))
                    .leaf("gml:endPosition", IsoTime.format(time.end()));
        }
        out.close();
    }

    public void place(Place place) {
        String system = place.system()
                .replaceFirst("^EPSG:", "urn:ogc:def:crs:EPSG::")
                .replaceFirst("^CRS84$", "urn:ogc:def:crs:OGC:1.3:CRS84");
        geometry(place.geometry(), system);
    }

    private void geometry(Geometry geometry, String system) {
        String[] attributes = system.isEmpty()
                ? new String[] {"gml:id", nextId()}
                : new String[] {"gml:id", nextId(), "srsName", system};
        if (geometry instanceof Point) {
            out.open("gml:Point", attributes).leaf("gml:pos", positions(geometry));
        } else if (geometry instanceof LineString) {
            out.open("gml:LineString", attributes).leaf("gml:posList", positions(geometry));
        } else if (geometry instanceof Polygon polygon) {
            out.open("gml:Polygon", attributes);
            ring("gml:exterior", polygon.getExteriorRing());
            for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
                ring("gml:interior", polygon.getInteriorRingN(i));
            }
        } else {
            out.open("gml:MultiGeometry", attributes).open("gml:geometryMembers");
            for (int i = 0; i < geometry.getNumGeometries(); i++) {
                geometry(geometry.getGeometryN(i), "");
            }
            out.close();
        }
        out.close();
    }

    private void ring(String side, LineString ring) {
        out.open(side)
                .open("gml:LinearRing")
                .leaf("gml:posList", positions(ring))
                .close()
                .close();
    }

    private static String positions(Geometry geometry) {
        return Stream.of(geometry.getCoordinates())
                .map(position -> position.x + " " + position.y)
                .collect(Collectors.joining(" "));
    }
}
