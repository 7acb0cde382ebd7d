package org.fovea.topology.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.engine.StreamRef;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.RuleInstance;
import org.jspecify.annotations.Nullable;

/** Turns what a rule publishes into an event of its interim stream, stamped with the rule's time. */
final class InterimEvents {
    private InterimEvents() {}

    static MeasurementEvent of(@Nullable Object published, RuleInstance writer, StreamRef.Interim stream, long time) {
        if (published == null) {
            throw new TemplateException("cannot publish null");
        }
        // Phase 1 outlives the bundles that run it, and so does all that its windows hold.
        boolean stored = writer.template().phase() == 1 && !(published instanceof Number);
        return wrap(stored ? PlainData.copy(published) : published, writer, stream, time);
    }

    private static MeasurementEvent wrap(Object published, RuleInstance writer, StreamRef.Interim stream, long time) {
        if (published instanceof MeasurementEvent event) {
            return new MeasurementEvent(event.getNode(), time, event.getValue(), event.payload());
        }
        String node = nodeOf(writer, stream);
        if (published instanceof Number number) {
            return new MeasurementEvent(node, time, number.doubleValue(), null);
        }
        if (published instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            map.forEach((name, value) -> fields.put(String.valueOf(name), value));
            double value = fields.get("value") instanceof Number number ? number.doubleValue() : Double.NaN;
            return new MeasurementEvent(node, time, value, fields);
        }
        return new MeasurementEvent(node, time, Double.NaN, published);
    }

    /** The stream's own node, or else the writer's, so that the reader of a merged stream can tell who spoke. */
    private static String nodeOf(RuleInstance writer, StreamRef.Interim stream) {
        return Stream.concat(Stream.of(stream), writer.binding().inputs().stream())
                .flatMap(InterimEvents::singleNode)
                .findFirst()
                .orElse("");
    }

    private static Stream<String> singleNode(StreamRef stream) {
        if (stream instanceof StreamRef.External external) {
            return Stream.of(external.node());
        }
        return stream instanceof StreamRef.Interim interim && interim.owner().size() == 1
                ? interim.owner().stream()
                : Stream.empty();
    }
}
