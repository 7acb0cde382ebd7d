package org.fovea.rules.internal.map;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.fovea.api.events.Event;
import org.fovea.api.events.FieldType;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Saved;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.ValueType;
import org.fovea.rules.internal.type.Values;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Makes events of one type from the runtime's. */
final class Feed {
    private static final Pattern FILLER = Pattern.compile("[\\s_-]");

    private final EventType type;
    private final int size;
    private final YamlNode declaration;
    private final List<Reader> readers = new ArrayList<>();
    private volatile @Nullable SourcePosition position;

    /** The attributes of a template's result that an application declares are among its published values. */
    private record Reader(EventType.Attribute attribute, List<String> fields, boolean published) {}

    Feed(EventType type, EventTypes types, @Nullable EventType resultKind) {
        this.type = type;
        size = type.size();
        declaration = types.declaration(type);
        for (EventType.Attribute attribute : type.givenAttributes()) {
            boolean published = resultKind != null && !resultKind.attributes().containsKey(attribute.name());
            readers.add(new Reader(attribute, types.fields(type, attribute.name()), published));
        }
    }

    EventType type() {
        return type;
    }

    /** How the fields of a file are to be read, so that 007 can stay a text. */
    Map<String, FieldType> fieldTypes() {
        Map<String, FieldType> fields = new TreeMap<>(Map.of("id", FieldType.TEXT));
        for (Reader reader : readers) {
            FieldType read = switch (reader.attribute().type().toString()) {
                case "string" -> FieldType.TEXT;
                case "integer" -> FieldType.WHOLE;
                case "float" -> FieldType.NUMBER;
                case "boolean" -> FieldType.BOOLEAN;
                case "time" -> FieldType.TIME;
                default -> null;
            };
            if (read != null) {
                reader.fields().forEach(field -> fields.put(field, read));
            }
        }
        return fields;
    }

    /**
     * An attribute that does not fit is null.
     *
     * @param asRead the types that the fields have been read as
     */
    TypedEvent make(
            Event event,
            Map<String, @Nullable Object> fields,
            Map<String, FieldType> asRead,
            long serial,
            Consumer<Failure> failures) {
        @Nullable Object[] values = new Object[size];
        for (Reader reader : readers) {
            Map<?, ?> from = reader.published() ? Saved.map(fields.get("values")) : fields;
            try {
                values[reader.attribute().index()] =
                        Conversion.to(reader.attribute().type(), first(reader, event, from, asRead));
            } catch (Failure misfit) {
                failures.accept(
                        new Failure(type + "." + reader.attribute().name() + ": " + misfit.problem(), position()));
            }
        }
        Object id = fields.get("id");
        return new TypedEvent(
                type, serial, id == null ? null : Values.text(Conversion.to(Basic.ANY, id)), event.time(), values);
    }

    /** Warns of the attributes for which an event has no field, but one with nearly that name. */
    void warnOfMisspellings(Event event, BiConsumer<SourcePosition, String> warnings) {
        Set<String> unread = new TreeSet<>(event.fields().keySet());
        readers.forEach(reader -> reader.fields().forEach(unread::remove));
        for (Reader reader : readers) {
            for (String field : reader.fields()) {
                String hint = Spelling.didYouMean(field, unread);
                if (hint != null
                        && !event.fields().containsKey(field)
                        && first(reader, event, event.fields(), Map.of()) == null) {
                    warnings.accept(position(), "the first " + type + " has no field " + field + "; " + hint);
                }
            }
        }
    }

    private SourcePosition position() {
        SourcePosition known = position;
        if (known == null) {
            known = declaration.key().position();
            position = known;
        }
        return known;
    }

    private static @Nullable Object first(Reader reader, Event event, Map<?, ?> fields, Map<String, FieldType> asRead) {
        for (String field : reader.fields()) {
            Object value = fields.get(field);
            if (value instanceof Long millis && asRead.get(field) == FieldType.TIME) {
                return Instant.ofEpochMilli(millis);
            }
            if (value == null && !reader.published()) {
                value = header(field, event, reader.attribute().type());
            }
            if (value == null && !fields.isEmpty() && !fields.containsKey(field)) {
                value = search(field, fields);
            }
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private static @Nullable Object header(String field, Event event, ValueType wanted) {
        return switch (field) {
            case "node" -> event.node();
            case "measurement", "type" -> event.type();
            case "text" -> event.text();
            case "time" -> Instant.ofEpochMilli(event.time());
            case "value" -> {
                if (Double.isNaN(event.value())) {
                    yield wanted.isNumber() ? null : event.text();
                }
                yield event.value();
            }
            default -> null;
        };
    }

    /** Follows a path such as position.lat. Case, spaces, hyphens and underscores do not matter. */
    private static @Nullable Object search(String field, Map<?, ?> fields) {
        int dot = field.indexOf('.');
        String name = FILLER.matcher(dot < 0 ? field : field.substring(0, dot)).replaceAll("");
        for (Map.Entry<?, ?> entry : fields.entrySet()) {
            if (FILLER.matcher(String.valueOf(entry.getKey())).replaceAll("").equalsIgnoreCase(name)) {
                if (dot < 0) {
                    return entry.getValue();
                }
                return entry.getValue() instanceof Map<?, ?> nested ? search(field.substring(dot + 1), nested) : null;
            }
        }
        return null;
    }
}
