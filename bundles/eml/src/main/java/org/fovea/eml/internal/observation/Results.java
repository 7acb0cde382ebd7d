package org.fovea.eml.internal.observation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.gml.Components;
import org.fovea.eml.internal.gml.GeometryReader;
import org.fovea.eml.internal.gml.Reading;
import org.fovea.eml.internal.gml.TimeReader;
import org.fovea.eml.internal.value.Nil;
import org.fovea.eml.internal.value.Place;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.value.Units;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.fovea.eml.internal.xml.SchemaTypes;

/** Makes the events of an observation from its result. */
final class Results {
    private static final List<String> SUPPORTED = List.of("DataArray", "DataRecord", "Quantity", "Count", "Text");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?[\\d.]*,\\d+");

    private Results() {}

    static void read(Observation observation, ObjIntConsumer<Event> sink) {
        Element result = observation.result();
        // O&M 2.0 lets the result be of the array's type, instead of holding an array.
        boolean isArray = result.optional(Namespace.SWE, "values").isPresent();
        Element content = isArray || result.children().isEmpty() ? result : result.onlyChild();
        if (isArray || content.is(Namespace.SWE, "DataArray")) {
            new DataArray(observation, content).read(sink);
            return;
        }
        Message message = new Message(List.of(observation.element().xml()), observation.topic(), false);
        Event event;
        if (Fields.isRecord(content)) {
            Fields fields = new Fields(content);
            event = fields.event(observation, fields.inline(), observation.time(), message);
        } else {
            Reading reading = scalar(result);
            Map<String, Object> named = new LinkedHashMap<>();
            content.attribute("definition").ifPresent(name -> named.put(name, reading.value()));
            result.attribute(Namespace.XLINK, "title").ifPresent(title -> named.put("title", title));
            if (reading.value() instanceof Place) {
                named.put(Event.GEOMETRY, reading.value());
            }
            event = observation.event(observation.time(), reading, all -> named.forEach(all::putIfAbsent), message);
        }
        sink.accept(event, observation.element().line());
    }

    static boolean isSimple(Element content) {
        return Components.isScalar(content) || GeometryReader.isGeometry(content) || TimeReader.isTime(content);
    }

    /** The one value in a {@code result}, or in a parameter's {@code value}. */
    static Reading scalar(Element holder) {
        if (!holder.children().isEmpty()) {
            Element content = holder.onlyChild();
            if (content.is(Namespace.GML, "measure")) {
                return scalar(content);
            }
            if (!isSimple(content)) {
                throw unsupported(content);
            }
            if (Components.isScalar(content)) {
                return Components.read(content);
            }
            return Reading.of(TimeReader.isTime(content) ? TimeReader.read(content) : GeometryReader.read(content));
        }
        String text = holder.text();
        String type =
                holder.attribute(Namespace.SCHEMA_INSTANCE, "type").orElse("").replaceFirst(".*:", "");
        if (text.isEmpty() && holder.link().isPresent() && !holder.isNil()) {
            return link(holder, type);
        }
        boolean measure =
                holder.attribute("uom").isPresent() || type.matches("MeasureType|double|float|decimal|int(eger)?|long");
        if (holder.isNil() || text.isEmpty() || (measure && Components.isNoReading(text))) {
            return Reading.of(new Nil(holder.attribute("nilReason").orElse("")));
        }
        if (type.equals("boolean") || (type.isEmpty() && text.matches("true|false"))) {
            return Reading.of(SchemaTypes.bool(holder, text));
        }
        if (measure
                || (type.isEmpty()
                        && (Quantity.decimal(text) != null
                                || DECIMAL_COMMA.matcher(text).matches()))) {
            if (holder.attribute("uom").isEmpty()) {
                // A misspelt one would leave a bare number.
                holder.allowAttributes(List.of("uom", "codeSpace", "definition", "id"));
            }
            return Reading.of(
                    Components.decimal(holder, text),
                    Units.code(holder.attribute("uom").orElse("")));
        }
        return Reading.of(text);
    }

    /** A link to a term is the value. One to data would have to be fetched. */
    private static Reading link(Element holder, String type) {
        boolean toData = type.endsWith("PropertyType")
                || holder.attribute(Namespace.XLINK, "role").orElse("").matches("(application|text|image)/.*")
                || holder.attribute(Namespace.XLINK, "show").orElse("").equals("embed");
        if (toData) {
            throw TimeReader.notInline(holder);
        }
        return Reading.of(holder.link().orElseThrow());
    }

    private static InputException unsupported(Element content) {
        return new InputException(content.unsupported(SUPPORTED)
                .diagnostics()
                .get(0)
                .suggest("a result is one value, a DataRecord or a DataArray of SWE Common; coverages are not read"));
    }
}
