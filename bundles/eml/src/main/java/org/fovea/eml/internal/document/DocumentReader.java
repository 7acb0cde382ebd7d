package org.fovea.eml.internal.document;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.source.Diagnostic;
import org.fovea.eml.internal.event.Match;
import org.fovea.eml.internal.filter.Condition;
import org.fovea.eml.internal.filter.ExpressionReader;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.filter.FilterReader;
import org.fovea.eml.internal.filter.Guard;
import org.fovea.eml.internal.filter.Scope;
import org.fovea.eml.internal.model.DoubtfulPaths;
import org.fovea.eml.internal.model.EmlReader;
import org.fovea.eml.internal.model.KnownAttributes;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.observation.Topic;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Envelope;
import org.fovea.eml.internal.xml.Namespace;

/** Tells the kinds of document apart, and compiles one. */
public final class DocumentReader {
    private static final Set<String> XPATH =
            Set.of("http://www.w3.org/TR/1999/REC-xpath-19991116", "http://www.opengis.net/ses/filter/level1");
    private static final Set<String> FILTER = Set.of(
            "http://www.opengis.net/ses/filter/level2", "http://www.opengis.net/fes/2.0", "http://www.opengis.net/ogc");
    private static final String EML = "http://www.opengis.net/ses/filter/level3";
    private static final Match.Names NAMES = Match.Names.of(Network.INPUT);

    private final Extensions extensions;
    private final ZoneId zone;
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final FilterReader filters;

    private DocumentReader(Extensions extensions, ZoneId zone) {
        this.extensions = extensions;
        this.zone = zone;
        filters = new FilterReader(new ExpressionReader(extensions, Set.of(), warnings::add));
    }

    /** The zone is that of {@code TimerAt}. */
    public static PatternDocument read(Element root, Extensions extensions, ZoneId zone) {
        return new DocumentReader(extensions, zone).read(Envelope.of(root).body());
    }

    private PatternDocument read(Element body) {
        if (body.is(Namespace.EML, "EML")) {
            return new PatternDocument(patterns(body), List.of(), false, null, warnings);
        }
        if (body.is(Namespace.FILTER, "Filter")) {
            return new PatternDocument(
                    Network.of(guard(List.of(body)), body.position()), List.of(), false, null, warnings);
        }
        if (body.is(Namespace.NOTIFICATION, "Subscribe")) {
            return subscription(SubscribeRequest.read(body));
        }
        if (body.in(Namespace.SENSOR_ML) || body.is(Namespace.BROKERED_NOTIFICATION, "RegisterPublisher")) {
            SensorReader sensor = new SensorReader(body);
            Network network = patterns(sensor.patterns());
            return new PatternDocument(network, List.of(), false, sensor.bind(network), warnings);
        }
        if (ObservationReader.recognises(body)) {
            throw body.error(
                    "unsupported-construct", body.written() + " holds observations, not patterns; give it as events");
        }
        throw body.unsupported(List.of("EML", "Filter", "Subscribe", "SensorML"));
    }

    private Network patterns(Element eml) {
        if (!eml.is(Namespace.EML, "EML")) {
            throw eml.unsupported(List.of("EML"));
        }
        return EmlReader.read(eml, extensions, zone, warnings::add);
    }

    private Guard guard(List<Element> all) {
        Guard guard = filters.guard(all);
        all.forEach(this::check);
        return guard;
    }

    private void check(Element filter) {
        KnownAttributes.check(filter);
        DoubtfulPaths.check(filter, NAMES, warnings::add);
    }

    private PatternDocument subscription(SubscribeRequest request) {
        List<PatternDocument.Gate> gates = new ArrayList<>();
        request.topics()
                .forEach(topic -> gates.add((event, time, problems) ->
                        Topic.matches(topic, event.message().topic())));
        List<Element> onEvents = new ArrayList<>();
        Network network = null;
        for (Element content : request.contents()) {
            String dialect = content.requiredAttribute("Dialect");
            if (XPATH.contains(dialect)) {
                gates.add(new XPathFilter(content));
            } else if (FILTER.contains(dialect)) {
                onEvents.add(content.onlyChild());
            } else if (!dialect.equals(EML) && !Namespace.EML.has(dialect)) {
                throw content.error("unsupported-construct", "the dialect " + dialect + " is not supported");
            } else if (network == null) {
                network = patterns(content.onlyChild());
            } else {
                throw content.error("repeated-element", "a subscription takes only one EML document");
            }
        }
        if (network == null) {
            network = Network.of(guard(onEvents), request.element().position());
            return new PatternDocument(network, gates, onEvents.isEmpty(), null, warnings);
        }
        Condition condition = Condition.all(onEvents.stream().map(filters::read).toList());
        onEvents.forEach(this::check);
        gates.add((event, time, problems) ->
                condition.holds(new Scope(Match.of(NAMES, event), 0, Map.of(), time, problems)));
        return new PatternDocument(network, gates, false, null, warnings);
    }
}
