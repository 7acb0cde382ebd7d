package org.fovea.eml.internal.observation;

import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.gml.GmlWriter;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.XmlWriter;

/** Writes an event that came without XML as an observation of O&M 2.0. */
public final class ObservationWriter {
    private static final String UNKNOWN = "http://www.opengis.net/def/nil/OGC/0/unknown";
    private static final String SAMPLING_GEOMETRY = "http://www.opengis.net/def/param-name/OGC-OM/2.0/samplingGeometry";

    private ObservationWriter() {}

    public static String write(Event event) {
        XmlWriter out = new XmlWriter();
        GmlWriter gml = new GmlWriter(out, "observation");
        out.open(
                "om:OM_Observation",
                "xmlns:om",
                Namespace.OM.uri(),
                "xmlns:gml",
                Namespace.GML.uri(),
                "xmlns:xlink",
                Namespace.XLINK.uri(),
                "xmlns:xsi",
                Namespace.SCHEMA_INSTANCE.uri(),
                "xmlns:xs",
                "http://www.w3.org/2001/XMLSchema",
                "gml:id",
                gml.nextId());
        out.open("om:phenomenonTime");
        gml.time(event.time());
        out.close().open("om:resultTime");
        gml.time(Interval.at(event.time().end()));
        out.close();
        link(out, "om:procedure", event.text(Event.SENSOR));
        if (event.property(Event.GEOMETRY) instanceof Place place) {
            out.open("om:parameter")
                    .open("om:NamedValue")
                    .empty("om:name", "xlink:href", SAMPLING_GEOMETRY)
                    .open("om:value");
            gml.place(place);
            out.close().close().close();
        }
        link(out, "om:observedProperty", event.text(Event.OBSERVED_PROPERTY));
        link(out, "om:featureOfInterest", event.text(Event.FEATURE));
        result(out, gml, event);
        return out.finish();
    }

    private static void link(XmlWriter out, String name, String target) {
        out.empty(name, "xlink:href", target.isEmpty() ? UNKNOWN : target);
    }

    private static void result(XmlWriter out, GmlWriter gml, Event event) {
        Object value = event.property(Event.VALUE);
        if (event.property(Event.REPORTED_VALUE) instanceof Quantity reported) {
            out.leaf(
                    "om:result",
                    reported.text(),
                    "xsi:type",
                    "gml:MeasureType",
                    "uom",
                    event.text(Event.REPORTED_UNIT));
        } else if (value instanceof Quantity quantity && !quantity.unit().isEmpty()) {
            Quantity measure = quantity.inSeconds();
            out.leaf("om:result", measure.text(), "xsi:type", "gml:MeasureType", "uom", measure.dimension());
        } else if (value instanceof Place place) {
            out.open("om:result");
            gml.place(place);
        } else if (value == null || value instanceof Nil) {
            out.empty("om:result", "xsi:nil", "true");
        } else {
            String type =
                    value instanceof Quantity ? "xs:double" : value instanceof Boolean ? "xs:boolean" : "xs:string";
            out.leaf("om:result", Values.text(value), "xsi:type", type);
        }
    }
}
