package org.fovea.eml.internal.program;

import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import org.fovea.api.events.Event;
import org.fovea.api.events.EventDecoder;
import org.fovea.api.source.Document;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.xml.XmlReader;
import org.osgi.service.component.annotations.Component;

/** Makes O&amp;M an event format: the procedure is the node, and the observed property the measurement. */
@Component
public final class ObservationDecoder implements EventDecoder {
    private static final Pattern XML = Pattern.compile("\\s*<(\\?xml|!--|!DOCTYPE|[\\w.:-]+\\s+[\\w.:-]+\\s*=)");

    @Override
    public boolean recognizes(String head) {
        return XML.matcher(head).lookingAt();
    }

    @Override
    public List<String> extensions() {
        return List.of(".xml");
    }

    @Override
    public List<String> mediaTypes() {
        return List.of(
                "application/xml", "text/xml", "application/soap+xml", "application/gml+xml", "application/om+xml");
    }

    @Override
    public void decode(Document document, ObjIntConsumer<Event> events) {
        StreamWriter writer = new StreamWriter();
        ObservationReader.read(XmlReader.read(document), (event, line) -> {
            String property = event.text("observedProperty");
            events.accept(
                    writer.write(property.isEmpty() ? "unknown" : property, event, StreamEvents.reported(event)), line);
        });
    }
}
