package org.fovea.rules.internal.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.fovea.api.events.Event;
import org.fovea.api.program.ProgramHost;
import org.fovea.rules.internal.entity.EntityDefinition;
import org.fovea.rules.internal.entity.EntityTable;
import org.fovea.rules.internal.graph.Step;
import org.fovea.rules.internal.graph.Trigger;
import org.fovea.rules.internal.map.Wiring;
import org.fovea.rules.internal.rule.Adapters;
import org.fovea.rules.internal.rule.CompiledRule;
import org.fovea.rules.internal.type.TypedEvent;
import org.fovea.rules.internal.type.Values;
import org.fovea.rules.model.Rule;
import org.jspecify.annotations.Nullable;

/** The respond socket: writes the lines of responses.jsonl, and the derived streams. */
final class Lines {
    /** How many lines have been written, which numbers the next. */
    long count;

    private final Plan plan;
    private final ProgramHost host;

    Lines(Plan plan, ProgramHost host) {
        this.plan = plan;
        this.host = host;
    }

    void response(CompiledRule compiled, String action, TypedEvent event, Step.Signalled signal, Trigger trigger) {
        Rule rule = compiled.rule();
        Map<String, @Nullable Object> line = line("response", rule.id());
        line.put("name", rule.name());
        line.put("space", rule.space());
        Rule.Owner owner = rule.owner();
        line.put("owner", owner == null ? null : owner.name());
        if (owner != null && owner.id() != null) {
            line.put("ownerId", owner.id());
        }
        line.put("sentence", compiled.sentence());
        line.put("signal", signal.signal());
        line.put("action", action);
        describe(event, line);
        line.put("outputs", Values.plainMap(signal.outputs()));
        write(rule.id(), trigger.time(), line, trigger.event());
    }

    /** An event with a stream goes there instead, unless it is a response too. */
    void output(Dispatcher.Parcel parcel, long time) {
        Event published = plan.outlets().published(parcel.event(), host.now());
        if (published != null) {
            host.publish(published);
        }
        if (published == null || Adapters.of(parcel.event().type()) != null) {
            String rule = Objects.requireNonNullElse(parcel.rule(), Wiring.INPUT);
            Map<String, @Nullable Object> line = line("event", rule);
            describe(parcel.event(), line);
            write(rule, time, line, parcel.cause());
        }
    }

    void history(
            String rule,
            EntityTable table,
            List<?> key,
            String function,
            Map<String, @Nullable Object> arguments,
            long time) {
        EntityDefinition entity = table.definition();
        Map<String, @Nullable Object> line = line("history", rule);
        line.put("entity", entity.name());
        line.put("update", function);
        line.put("arguments", Values.plainMap(arguments));
        Predicate<String> single = property ->
                Objects.requireNonNull(entity.queries().get(property)).isPrimitive();
        line.put("values", Values.plainMap(table.query(key, single, time)));
        write(entity.name(), time, line, null);
    }

    private Map<String, @Nullable Object> line(String kind, String rule) {
        Map<String, @Nullable Object> line = new LinkedHashMap<>();
        line.put("id", plan.name() + "/" + ++count);
        line.put("kind", kind);
        line.put("rule", rule);
        return line;
    }

    private static void describe(TypedEvent event, Map<String, @Nullable Object> line) {
        Map<String, @Nullable Object> values = Values.plainMap(event.attributes());
        line.put("type", event.type().name());
        String adapter = Adapters.of(event.type());
        if (adapter != null) {
            line.put("adapter", adapter);
            line.put("channel", adapter.equals("inbox") || adapter.equals("log") ? adapter : values.remove("channel"));
        }
        line.put("values", values);
    }

    private void write(String subject, long time, Map<String, @Nullable Object> line, @Nullable TypedEvent cause) {
        if (cause != null) {
            line.put("cause", cause.id());
        }
        host.respond(subject, time, line);
    }
}
