package org.fovea.eml.internal.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Spelling;
import org.fovea.eml.internal.gml.Components;
import org.fovea.eml.internal.model.Network;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;

/** Reads the identifier and the ports of a SensorML description. */
public final class SensorReader {
    private static final Set<String> PROCESSES = Set.of("ProcessModel", "Component", "System");

    private final Element process;

    public SensorReader(Element root) {
        List<Element> processes = root.findAll(part -> part.in(Namespace.SENSOR_ML) && PROCESSES.contains(part.name()));
        if (processes.size() != 1) {
            throw root.error(
                    "wrong-content",
                    root.written() + " needs one ProcessModel, Component or System, but has " + processes.size());
        }
        process = processes.get(0);
    }

    public static boolean holdsPatterns(Element root) {
        return root.find(part -> part.name().equals("EML")).isPresent();
    }

    public String id() {
        return process.children("identification").stream()
                .flatMap(list ->
                        list
                                .findAll(part ->
                                        part.attribute("definition").orElse("").endsWith("uniqueID"))
                                .stream())
                .map(term -> term.required("value").text())
                .filter(id -> !id.isEmpty())
                .findFirst()
                .orElseThrow(() -> process.error(
                        "missing-element",
                        process.written() + " lacks an identifier whose definition ends in uniqueID"));
    }

    Element patterns() {
        List<Element> found = process.findAll(part -> part.name().equals("EML"));
        if (found.size() != 1) {
            throw process.error(
                    "wrong-content",
                    "to be a virtual sensor, " + id() + " needs one EML element, but has " + found.size());
        }
        return found.get(0);
    }

    VirtualSensor bind(Network network) {
        Map<String, String> inputs = new LinkedHashMap<>();
        ports("input", network.inputs()).forEach((name, port) -> inputs.put(name, definition(port)));
        Map<String, VirtualSensor.Port> outputs = new LinkedHashMap<>();
        ports("output", network.outputs().keySet()).forEach((name, port) -> {
            if (inputs.containsValue(definition(port))) {
                throw port.error(
                        "sensor-loop",
                        id() + " would feed itself: " + definition(port) + " is both its input and its output");
            }
            outputs.put(
                    name, new VirtualSensor.Port(definition(port), Components.unit(port.onlyChild()), port.position()));
        });
        return new VirtualSensor(id(), inputs, outputs, process.position());
    }

    /** The inputs or outputs by name, which must be just those that the patterns have. */
    private Map<String, Element> ports(String kind, Set<String> used) {
        String list = Character.toUpperCase(kind.charAt(0)) + kind.substring(1) + "List";
        Map<String, Element> ports = new LinkedHashMap<>();
        for (Element port : process.optional(kind + "s")
                .map(holder -> holder.required(list).children(kind))
                .orElse(List.of())) {
            String name = port.requiredAttribute("name");
            if (!used.contains(name)) {
                throw new InputException(Diagnostic.error(
                                port.position(),
                                "port-mismatch",
                                "no pattern has the " + kind + " " + Element.quote(name))
                        .suggest(Spelling.didYouMean(name, used)));
            }
            if (ports.put(name, port) != null) {
                throw port.error("port-mismatch", "the " + kind + " " + Element.quote(name) + " is declared twice");
            }
        }
        for (String name : used) {
            if (!ports.containsKey(name)) {
                throw process.error(
                        "port-mismatch", "the " + list + " lacks the patterns' " + kind + " " + Element.quote(name));
            }
        }
        return ports;
    }

    private static String definition(Element port) {
        Element component = port.onlyChild();
        if (!Components.isScalar(component) && !component.is(Namespace.SWE, "ObservableProperty")) {
            throw component.unsupported(Components.SCALARS);
        }
        return component.requiredAttribute("definition");
    }
}
