package org.fovea.eml.internal.program;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.Outlet;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.eml.internal.document.DocumentReader;
import org.fovea.eml.internal.document.PatternDocument;
import org.fovea.eml.internal.document.VirtualSensor;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Envelope;
import org.fovea.eml.internal.xml.Namespace;
import org.jspecify.annotations.Nullable;

/** A document that runs on the event clock. */
final class DocumentProgram implements Program {
    private static final String TIMEZONE = "timezone";

    private final PatternDocument document;
    private final Knowledge knowledge;
    private final ZoneId zone;
    private final List<Diagnostic> warnings;

    DocumentProgram(Element root, Extensions extensions, Knowledge knowledge, Map<String, String> parameters) {
        this.knowledge = knowledge;
        zone = zone(parameters.getOrDefault(TIMEZONE, "UTC"));
        document = DocumentReader.read(root, extensions, zone);
        warnings = new ArrayList<>(document.warnings());
        Envelope.of(root)
                .body()
                .optional(Namespace.NOTIFICATION, "InitialTerminationTime")
                .filter(given -> !given.text().isEmpty())
                .ifPresent(given -> warnings.add(Diagnostic.warning(
                        given.position(),
                        "termination-time",
                        "a termination time counts only at the Sensor Event Service")));
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw new InputException(
                    SourcePosition.of(TIMEZONE),
                    "bad-value",
                    Element.quote(name) + " is not a zone such as Europe/Berlin or +01:00");
        }
    }

    /** Readings that no pattern takes still move the clock of its timers, and are no mistake. */
    @Override
    public List<Input> inputs() {
        return Stream.concat(
                        Stream.of(Input.Readings.ALL), inputs(document.network().inputs()).stream())
                .distinct()
                .toList();
    }

    private List<Input> inputs(Set<String> names) {
        VirtualSensor sensor = document.sensor();
        return names.stream()
                .flatMap(name -> sensor == null
                        ? Bindings.of(name).stream()
                        : Bindings.ofProperty(
                                Objects.requireNonNull(sensor.inputs().get(name)))
                                .stream())
                .distinct()
                .toList();
    }

    @Override
    public List<Outlet> outlets() {
        Map<String, Outlet> outlets = new LinkedHashMap<>();
        document.network().outputs().forEach((output, position) -> {
            for (String stream : Bindings.streams(output, document.sensor())) {
                Set<Input> causes =
                        new LinkedHashSet<>(inputs(document.network().inputsOf(output)));
                causes.addAll(outlets.containsKey(stream) ? outlets.get(stream).causes() : List.of());
                // An input and an output may share a name; a program never gets its own events.
                causes.remove(new Input.Stream(stream, null));
                outlets.put(stream, new Outlet(stream, List.copyOf(causes), position));
            }
        });
        return List.copyOf(outlets.values());
    }

    @Override
    public Map<String, Object> parameters() {
        return Map.of(TIMEZONE, zone.getId());
    }

    @Override
    public List<Diagnostic> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    @Override
    public Operator open(ProgramHost host, @Nullable Object state) {
        return new DocumentOperator(document, new StreamEvents(knowledge), host, state);
    }
}
