package org.fovea.eml.internal.observation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.gml.Components;
import org.fovea.eml.internal.gml.GeometryReader;
import org.fovea.eml.internal.gml.Reading;
import org.fovea.eml.internal.gml.TimeReader;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Quantity;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.jspecify.annotations.Nullable;

/** What an observation says beside its result, which all of its events share. */
final class Observation {
    private static final List<String> PARTS = List.of(
            "type",
            "metadata",
            "relatedObservation",
            "phenomenonTime",
            "samplingTime",
            "resultTime",
            "validTime",
            "procedure",
            "parameter",
            "observedProperty",
            "featureOfInterest",
            "resultQuality",
            "result");
    private static final int USUAL_CAPACITY = 32;

    private final Element element;
    private final String topic;
    private final Map<String, Object> identity = new LinkedHashMap<>();
    private final Map<String, Object> parameters = new LinkedHashMap<>();

    Observation(Element element, String topic) {
        this.element = element;
        this.topic = topic;
        element.refuseOthers(Namespace.OM, PARTS);
        property("procedure").flatMap(Observation::identify).ifPresent(id -> identity.put(Event.SENSOR, id));
        property("observedProperty")
                .flatMap(Observation::phenomenon)
                .ifPresent(name -> identity.put(Event.OBSERVED_PROPERTY, name));
        property("featureOfInterest").ifPresent(this::feature);
        element.children(Namespace.OM, "parameter").forEach(this::parameter);
        property("resultTime")
                .flatMap(Element::target)
                .filter(time -> time.find(part -> !part.text().isEmpty()).isPresent())
                .filter(time -> time.find(
                                part -> part.attribute("indeterminatePosition").isPresent())
                        .isEmpty())
                .ifPresent(time -> parameters.put(
                        "resultTime", Quantity.instant(TimeReader.read(time).end())));
    }

    Element element() {
        return element;
    }

    String topic() {
        return topic;
    }

    Optional<Element> property(String name) {
        return element.optional(Namespace.OM, name);
    }

    Element result() {
        return property("result")
                .orElseThrow(() -> element.error("missing-element", element.written() + " lacks result"));
    }

    Interval time() {
        Element property = property("phenomenonTime")
                .or(() -> property("samplingTime"))
                .orElseThrow(() ->
                        element.error("missing-element", element.written() + " lacks phenomenonTime or samplingTime"));
        Interval time = TimeReader.read(property.target().orElseThrow(() -> TimeReader.notInline(property)));
        if (time.start() == Long.MIN_VALUE && time.end() == Long.MAX_VALUE) {
            throw property.error("bad-time", "an observation needs a definite time");
        }
        if (time.end() == Long.MAX_VALUE) {
            return Interval.at(time.start());
        }
        return time.start() == Long.MIN_VALUE ? Interval.at(time.end()) : time;
    }

    /** One event of this observation. Its main value is also stored under the observed property's name. */
    Event event(Interval time, @Nullable Reading main, Consumer<Map<String, Object>> addFields, Message message) {
        Map<String, Object> properties = new LinkedHashMap<>(USUAL_CAPACITY);
        if (main != null) {
            properties.put(Event.VALUE, main.value());
            if (main.reported() != null && !main.unit().isEmpty()) {
                properties.put(Event.REPORTED_VALUE, Quantity.bare(main.reported()));
                properties.put(Event.REPORTED_UNIT, main.unit());
            }
        }
        properties.putAll(identity);
        addFields.accept(properties);
        if (main != null && identity.get(Event.OBSERVED_PROPERTY) instanceof String name) {
            properties.putIfAbsent(name, main.value());
        }
        parameters.forEach(properties::putIfAbsent);
        Object node = identity.getOrDefault(Event.SENSOR, identity.getOrDefault(Event.FEATURE, "unknown"));
        return Event.external(node.toString(), time, properties, message);
    }

    private static Optional<String> phenomenon(Element property) {
        List<Element> components = property.target()
                .map(phenomenon -> phenomenon.children(Namespace.SWE, "component"))
                .orElse(List.of());
        return identify(components.isEmpty() ? property : components.get(components.size() - 1));
    }

    /** A property's link, or the identifier of what stands in it. */
    private static Optional<String> identify(Element property) {
        Optional<Element> inline = property.target();
        if (inline.isEmpty()) {
            if (property.attribute("href").isPresent() && property.link().isEmpty()) {
                throw property.error(
                        "unsupported-construct", "the href of " + property.written() + " is not that of XLink");
            }
            return property.link().or(() -> Optional.of(property.text()).filter(text -> !text.isEmpty()));
        }
        Element described = inline.get();
        return uniqueId(described)
                .or(() -> label(described, "identifier"))
                .or(() -> property.link().filter(link -> !link.startsWith("#")))
                .or(() -> described.attribute("definition"))
                .or(() -> label(described, "name"))
                .or(() -> described.find(part -> part.link().isPresent()).flatMap(Element::link))
                .or(() -> described.attribute(Namespace.GML, "id"));
    }

    private static Optional<String> uniqueId(Element described) {
        return described
                .find(part -> part.attribute("definition").orElse("").endsWith("uniqueID"))
                .flatMap(term -> term.optional("value"))
                .map(Element::text);
    }

    private static Optional<String> label(Element described, String name) {
        return described.children(Namespace.GML, name).stream()
                .map(Element::text)
                .findFirst();
    }

    private void feature(Element property) {
        Optional<Element> feature = property.target()
                .map(target -> target.find(part -> part.name().matches("Sampling(Point|Curve|Surface)|SF_Spatial.*"))
                        .orElse(target));
        feature.flatMap(found -> label(found, "identifier").or(() -> found.attribute(Namespace.GML, "id")))
                .or(property::link)
                .ifPresent(id -> identity.put(Event.FEATURE, id));
        feature.flatMap(found -> found.children().stream()
                        .filter(part -> part.name().matches("position|shape|location"))
                        .flatMap(part -> part.target().stream())
                        .findFirst())
                .filter(shape -> shape.in(Namespace.GML) && !shape.name().startsWith("Location"))
                .ifPresent(shape -> identity.put(Event.GEOMETRY, GeometryReader.read(shape)));
    }

    /** Parameters with a simple value become properties. The others stay in the message, like all metadata. */
    private void parameter(Element property) {
        Element parameter = property.target().orElse(property);
        if (Components.isScalar(parameter)) {
            parameter
                    .attribute("definition")
                    .ifPresent(name ->
                            parameters.put(name, Components.read(parameter).value()));
        } else if (parameter.is(Namespace.OM, "NamedValue")) {
            String name = identify(parameter.required("name")).orElse("");
            Element value = parameter.required("value");
            if (name.toLowerCase(Locale.ROOT).endsWith("samplinggeometry")) {
                identity.put(
                        Event.GEOMETRY,
                        GeometryReader.read(value.target().orElseThrow(() -> TimeReader.notInline(value))));
            } else if (value.children().stream().allMatch(Results::isSimple)) {
                parameters.put(name, Results.scalar(value).value());
            }
        }
    }
}
