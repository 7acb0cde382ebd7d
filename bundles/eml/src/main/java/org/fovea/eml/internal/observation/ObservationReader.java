package org.fovea.eml.internal.observation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.gml.TimeReader;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Envelope;
import org.fovea.eml.internal.xml.Namespace;

/** Finds the observations in a document: bare, in a collection, or in a {@code Notify}. */
public final class ObservationReader {
    private static final Set<String> COLLECTIONS = Set.of(
            "ObservationCollection",
            "FeatureCollection",
            "GetObservationResponse",
            "GetObservationByIdResponse",
            "InsertObservation");
    private static final Set<String> MEMBERS =
            Set.of("member", "featureMember", "featureMembers", "observationData", "observation");
    private static final Set<String> ABOUT_A_COLLECTION = Set.of(
            "name",
            "description",
            "identifier",
            "metaDataProperty",
            "boundedBy",
            "location",
            "extension",
            "offering",
            "AssignedSensorId");

    private final ObjIntConsumer<Event> sink;

    private ObservationReader(ObjIntConsumer<Event> sink) {
        this.sink = sink;
    }

    public static boolean recognises(Element body) {
        return isObservation(body) || isCollection(body) || body.is(Namespace.NOTIFICATION, "Notify");
    }

    /** Gives each event with its line, in the order written. Throws an InputException at the first fault. */
    public static void read(Element root, ObjIntConsumer<Event> sink) {
        Element body = Envelope.of(root).body();
        if (!recognises(body)) {
            throw body.unsupported(List.of("Observation", "OM_Observation", "ObservationCollection", "Notify"));
        }
        ObservationReader reader = new ObservationReader(sink);
        if (body.is(Namespace.NOTIFICATION, "Notify")) {
            body.allow("NotificationMessage").children().forEach(reader::notification);
        } else {
            reader.content(body, "");
        }
    }

    public static List<Event> read(Element root) {
        List<Event> events = new ArrayList<>();
        read(root, (event, line) -> events.add(event));
        return events;
    }

    private void notification(Element message) {
        message.allow("SubscriptionReference", "Topic", "ProducerReference", "Message");
        String topic = message.optional("Topic").map(Topic::read).orElse("");
        content(message.required("Message").onlyChild(), topic);
    }

    private void content(Element element, String topic) {
        if (isObservation(element)) {
            Results.read(new Observation(element, topic), sink);
        } else if (isCollection(element)) {
            element.children().forEach(child -> member(child, topic));
        } else {
            throw element.unsupported(List.of("Observation", "OM_Observation"));
        }
    }

    private void member(Element child, String topic) {
        if (!MEMBERS.contains(child.name())) {
            if (!ABOUT_A_COLLECTION.contains(child.name())) {
                content(child, topic);
            }
            return;
        }
        // A service says that it has found nothing with a member that links to a nil reason.
        if (child.children().isEmpty()
                && child.link().filter(link -> !link.contains(":nil:")).isPresent()) {
            throw TimeReader.notInline(child);
        }
        child.children().forEach(member -> content(member, topic));
    }

    private static boolean isObservation(Element element) {
        return element.in(Namespace.OM)
                && (element.name().endsWith("Observation") || element.name().endsWith("Measurement"));
    }

    private static boolean isCollection(Element element) {
        return COLLECTIONS.contains(element.name())
                && (element.in(Namespace.OM) || element.in(Namespace.SOS) || element.in(Namespace.GML));
    }
}
