package org.fovea.eml.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fovea.api.source.Diagnostic;
import org.fovea.eml.internal.xml.Element;

/** What the name of an input stands for. EML 0.0.1 calls outside events and those of other patterns in the same way. */
final class InputNames {
    private final Map<String, List<Trigger.Reference>> makers = new HashMap<>();

    /** For each name of a pattern, an event or an output, the id of the first pattern that has it. */
    private final Map<String, String> bearers = new HashMap<>();

    private final Consumer<Diagnostic> warnings;

    InputNames(Map<String, Element> patterns, Consumer<Diagnostic> warnings) {
        this.warnings = warnings;
        patterns.forEach(this::index);
    }

    /** A pattern may be named after what it reads, and so may its events. */
    private void index(String id, Element pattern) {
        String read = pattern.attribute("inputName")
                .or(() -> pattern.find(part -> part.name().equals("ExternalInput"))
                        .map(Element::text))
                .orElse("");
        List<String> taken = List.of("", Network.INPUT, read);
        List<Element> functions = pattern.findAll(part -> part.name().equals("SelectFunction"));
        List<String> names = new ArrayList<>(List.of(id));
        for (int number = 0; number < functions.size(); number++) {
            String event = functions.get(number).attribute("newEventName").orElse("");
            if (!taken.contains(event)) {
                makers.computeIfAbsent(event, first -> new ArrayList<>()).add(new Trigger.Reference(id, number));
            }
            names.add(event);
            functions.get(number).attribute("outputName").ifPresent(names::add);
        }
        names.removeAll(taken);
        names.forEach(name -> bearers.putIfAbsent(name, id));
    }

    /** For the attribute {@code inputName}. */
    Trigger any(Element pattern, String name) {
        List<Trigger.Reference> sources = makers.get(name);
        return sources == null
                ? external(pattern, name, "to read that pattern, name its newEventName")
                : new Trigger.Internal(List.copyOf(sources));
    }

    /** For the element {@code ExternalInput}. */
    Trigger external(Element input) {
        return external(input, input.simpleText(), "to read that pattern, use InternalInput");
    }

    private Trigger external(Element at, String name, String remedy) {
        if (name.isEmpty()) {
            throw at.error("bad-value", "the input has no name; \"" + Network.INPUT + "\" takes all observations");
        }
        Optional.ofNullable(bearers.get(name))
                .map(id -> "the input " + Element.quote(name) + " takes events from outside, not those of the pattern "
                        + Element.quote(id))
                .ifPresent(message -> warnings.accept(Diagnostic.warning(at.position(), "outside-input", message)
                        .suggest(remedy)));
        return new Trigger.External(name);
    }
}
