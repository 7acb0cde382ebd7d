package org.fovea.eml.internal.service;

import java.util.LinkedHashMap;
import java.util.Map;
import org.fovea.eml.internal.engine.Output;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.gml.GmlWriter;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.XmlWriter;

/** Writes a result as a {@code DerivedEvent} of the OGC's event model. */
final class DerivedEventWriter {
    private static final String CAUSE = "http://www.opengis.net/em/roles/0.2/cause";

    /** Past this many characters, a cause is only named. */
    private static final int MAX_LENGTH = 1_000_000;

    private final XmlWriter out = new XmlWriter();
    private final GmlWriter gml;

    private DerivedEventWriter(long id) {
        gml = new GmlWriter(out, "event-" + id);
    }

    static String write(Output output) {
        DerivedEventWriter writer = new DerivedEventWriter(output.event().id());
        writer.out.open(
                "em:DerivedEvent",
                "xmlns:em",
                Namespace.EVENT_MODEL.uri(),
                "xmlns:gml",
                Namespace.GML.uri(),
                "xmlns:xlink",
                Namespace.XLINK.uri(),
                "gml:id",
                writer.gml.nextId());
        Map<String, Object> attributes = new LinkedHashMap<>(output.event().properties());
        attributes.put("outputName", output.name());
        writer.content(output.event(), attributes);
        return writer.out.finish();
    }

    private void content(Event event, Map<String, Object> attributes) {
        out.open("em:eventTime");
        gml.time(event.time());
        out.close();
        attributes.forEach((name, value) -> {
            out.open("em:attribute").open("em:NamedValue").leaf("em:name", name);
            value(value);
            out.close().close();
        });
        for (Event cause : event.causes()) {
            out.open("em:member").open("em:EventEventRelationship").leaf("em:role", CAUSE);
            target(cause);
            out.close().close();
        }
    }

    private void target(Event cause) {
        if (out.length() > MAX_LENGTH) {
            out.empty("em:target", "xlink:title", "event " + cause.id());
        } else if (cause.message().isPresent()) {
            out.open("em:target").markup(cause.message().xml()).close();
        } else {
            out.open("em:target").open("em:DerivedEvent", "gml:id", gml.nextId());
            content(cause, cause.properties());
            out.close().close();
        }
    }

    private void value(Object value) {
        if (value instanceof Place place) {
            out.open("em:value");
            gml.place(place);
            out.close();
        } else if (value instanceof Quantity quantity && !quantity.unit().isEmpty()) {
            out.leaf("em:value", quantity.text(), "uom", quantity.dimension());
        } else {
            out.leaf("em:value", Values.text(value));
        }
    }
}
