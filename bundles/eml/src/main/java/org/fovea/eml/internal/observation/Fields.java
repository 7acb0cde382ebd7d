package org.fovea.eml.internal.observation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fovea.eml.internal.event.Event;
import org.fovea.eml.internal.event.Message;
import org.fovea.eml.internal.gml.Components;
import org.fovea.eml.internal.gml.Reading;
import org.fovea.eml.internal.gml.TimeReader;
import org.fovea.eml.internal.value.Interval;
import org.fovea.eml.internal.value.Values;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Namespace;
import org.jspecify.annotations.Nullable;

/** The scalars of a record, in order. Those of a nested record or vector are named by their path. */
final class Fields {
    private static final Set<String> RECORDS = Set.of("DataRecord", "SimpleDataRecord", "Vector");
    private static final int MAX_FIELDS = 10_000;
    private static final int MAX_DEPTH = 20;

    private final List<Field> fields = new ArrayList<>();
    private final Map<String, Integer> indexes = new LinkedHashMap<>();
    private final int main;
    private final int time;

    record Field(String name, String definition, Element scalar, Function<String, Reading> parser) {
        boolean is(String kind) {
            return scalar.name().startsWith(kind);
        }
    }

    Fields(Element record) {
        this("", record);
    }

    Fields(String name, Element component) {
        add(isRecord(component) ? "" : name, component, 0);
        if (fields.isEmpty()) {
            throw component.error("wrong-content", component.written() + " has no fields");
        }
        // Coordinates are seldom what was measured, and a field of text often just names the feature.
        main = first(List.of(
                field -> field.is("Quantity") && !field.name().contains("/"),
                field -> field.is("Quantity"),
                field -> field.is("Count") || field.is("Boolean") || field.is("Category"),
                field -> field.is("Text") && !(field.name() + field.definition()).matches("(?is).*feature.*")));
        time = first(List.of(
                field -> field.is("Time") && !(field.name() + field.definition()).matches("(?is).*resultTime.*")));
    }

    static boolean isRecord(Element element) {
        return element.in(Namespace.SWE) && RECORDS.contains(element.name());
    }

    private void add(String name, Element component, int depth) {
        if (depth > MAX_DEPTH || fields.size() >= MAX_FIELDS) {
            throw component.error(
                    "too-large", "a record may have at most " + MAX_FIELDS + " fields, on " + MAX_DEPTH + " levels");
        }
        if (Components.isScalar(component) || component.is(Namespace.SWE, "TimeRange")) {
            String definition = component.attribute("definition").orElse("");
            indexes.putIfAbsent(definition, fields.size());
            indexes.putIfAbsent(name, fields.size());
            indexes.remove("");
            fields.add(new Field(name, definition, component, Components.parser(component)));
            return;
        }
        if (!isRecord(component)) {
            throw component.unsupported(Components.SCALARS);
        }
        String kind = component.name().equals("Vector") ? "coordinate" : "field";
        component.refuseOthers(Namespace.SWE, List.of(kind, "identifier", "label", "description", "extension"));
        List<Element> members = component.children(kind);
        if (members.isEmpty()) {
            throw component.error("wrong-content", component.written() + " has no fields");
        }
        for (Element member : members) {
            String inner = member.attribute("name").orElse("");
            add(
                    name.isEmpty() ? inner : name + "/" + inner,
                    member.target().orElseThrow(() -> TimeReader.notInline(member)),
                    depth + 1);
        }
    }

    private int first(List<Predicate<Field>> preferences) {
        return preferences.stream()
                .flatMapToInt(test -> IntStream.range(0, fields.size()).filter(i -> test.test(fields.get(i))))
                .findFirst()
                .orElse(-1);
    }

    List<Field> all() {
        return fields;
    }

    boolean hasTime() {
        return time >= 0;
    }

    /** The values that stand in the record itself. */
    List<Reading> inline() {
        return fields.stream()
                .map(field -> field.is("TimeRange")
                        ? field.parser()
                                .apply(field.scalar().required("value").text().replaceAll("\\s+", "/"))
                        : Components.read(field.scalar()))
                .toList();
    }

    /** The time that a block gives itself, if it does. */
    @Nullable
    Interval time(List<Reading> readings) {
        return time < 0 ? null : Values.time(readings.get(time).value());
    }

    Event event(Observation observation, List<Reading> readings, Interval when, Message message) {
        Consumer<Map<String, Object>> named = all -> indexes.forEach(
                (name, index) -> all.putIfAbsent(name, readings.get(index).value()));
        return observation.event(when, main < 0 ? null : readings.get(main), named, message);
    }
}
