package org.fovea.eml.internal.program;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.events.Event;
import org.fovea.api.program.Input;
import org.fovea.eml.internal.document.VirtualSensor;
import org.fovea.eml.internal.model.Network;
import org.jspecify.annotations.Nullable;

/** Which of the runtime's streams an input reads, and which an output writes. */
public final class Bindings {
    /** The derived stream that has the observations of all virtual sensors. */
    public static final Input.Stream OBSERVATIONS = new Input.Stream("observations", null);

    private Bindings() {}

    /** A name stands for a measurement, a derived stream and a template alike, and may have a node before a question mark. */
    public static List<Input> of(String name) {
        if (name.equals(Network.INPUT)) {
            return List.of(Input.Readings.ALL, OBSERVATIONS);
        }
        return Stream.of(name, name.substring(name.lastIndexOf('?') + 1))
                .distinct()
                .flatMap(type -> Stream.<Input>of(
                        Input.Readings.of(type), new Input.Stream(type, null), new Input.Results(type, null)))
                .toList();
    }

    /** The knowledge may have given an observation's stream a shorter name than its observed property. */
    static List<Input> ofProperty(String definition) {
        return List.of(Input.Readings.ALL, new Input.Stream(definition, null));
    }

    public static boolean feeds(String name, Input through, Event event) {
        if (name.equals(Network.INPUT)) {
            return through instanceof Input.Readings || through.equals(OBSERVATIONS);
        }
        if (name.equals(event.type())) {
            return true;
        }
        int mark = name.lastIndexOf('?');
        String node = event.node();
        return mark > 0
                && node != null
                && name.substring(mark + 1).equals(event.type())
                && (node.equals(name.substring(0, mark)) || node.endsWith(":" + name.substring(0, mark)));
    }

    /** Templates find a virtual sensor's output by its name, other sensors by its definition, and patterns among all. */
    static List<String> streams(String output, @Nullable VirtualSensor sensor) {
        if (sensor == null) {
            return List.of(output);
        }
        String definition = Objects.requireNonNull(sensor.outputs().get(output)).definition();
        return Stream.of(output, definition, OBSERVATIONS.name()).distinct().toList();
    }
}
