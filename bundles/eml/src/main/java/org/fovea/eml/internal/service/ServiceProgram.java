package org.fovea.eml.internal.service;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.Document;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.program.Bindings;
import org.fovea.eml.internal.program.StreamEvents;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.XmlWriter;
import org.jspecify.annotations.Nullable;

/** Its document lists the streams that subscriptions name, so that a server copies no others for it. */
public final class ServiceProgram implements Program {
    public static final String NAME = "sensor-event-service.xml";

    private static final String NAMESPACE = "urn:fovea:sensor-event-service:1";

    private final List<String> streams;
    private final Extensions extensions;
    private final Knowledge knowledge;

    public ServiceProgram(Element root, Extensions extensions, Knowledge knowledge) {
        streams = root.allow("stream").children().stream()
                .map(Element::simpleText)
                .toList();
        this.extensions = extensions;
        this.knowledge = knowledge;
    }

    public static boolean describes(Element root) {
        return root.namespace().equals(NAMESPACE);
    }

    public static Document document(Collection<String> streams) {
        XmlWriter out = new XmlWriter().open("SensorEventService", "xmlns", NAMESPACE);
        streams.forEach(stream -> out.leaf("stream", stream));
        return new Document(NAME, out.finish().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public List<Input> inputs() {
        return Stream.concat(
                        Stream.of(Bindings.OBSERVATIONS), streams.stream().flatMap(name -> Bindings.of(name).stream()))
                .distinct()
                .toList();
    }

    @Override
    public Operator open(ProgramHost host, @Nullable Object state) {
        return new ServiceOperator(new Broker(host, extensions), new StreamEvents(knowledge), state);
    }
}
