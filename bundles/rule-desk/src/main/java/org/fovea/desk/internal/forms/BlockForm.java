package org.fovea.desk.internal.forms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.rules.model.Block;

/** A business pattern or action as a manager edits it. The kind is {@code pattern} or {@code action}. */
final class BlockForm {
    private BlockForm() {}

    /** To the form that a file has. */
    static Map<String, Object> read(Fields block, String kind) {
        block.only("id", "name", "description", "definition", "wording", "inputs", "signals");
        Map<String, Object> fixed = new LinkedHashMap<>();
        Map<String, Object> editable = new LinkedHashMap<>();
        Fields inputs = block.object("inputs");
        inputs.names().forEach(id -> {
            Fields input =
                    inputs.object(id).only("value", "editable", "min", "max", "oneOf", "check", "name", "description");
            Optional<Object> value = input.value("value");
            if (value.isPresent() && !input.flag("editable", true)) {
                fixed.put(id, value.get());
            } else {
                editable.put(
                        id, Json.with(input.members(), "editable", null, "value", null, "default", value.orElse(null)));
            }
        });
        return Json.object(
                kind,
                block.text("definition"),
                "name",
                block.optionalText("name").orElse(null),
                "description",
                block.optionalText("description").orElse(null),
                "text",
                block.optionalText("wording").orElse(null),
                "fixed",
                fixed,
                "inputs",
                editable,
                "signals",
                block.has("signals") ? block.texts("signals") : null);
    }

    /** What the text leaves to the definition is taken from the block in force, if it is. */
    static Map<String, Object> write(String id, Fields written, String kind, Optional<Block> inForce) {
        Map<String, Object> inputs = new LinkedHashMap<>();
        written.object("fixed")
                .members()
                .forEach((input, value) -> inputs.put(input, Json.object("value", value, "editable", false)));
        Fields editable = written.object("inputs");
        editable.names().forEach(input -> {
            Map<String, Object> given = editable.object(input).members();
            inputs.put(
                    input,
                    Json.with(
                            given,
                            "default",
                            null,
                            "value",
                            given.get("default"),
                            "editable",
                            true,
                            "oneOf",
                            listed(editable.object(input), "oneOf").orElse(null)));
        });
        return Json.object(
                "id", id,
                "name", text(written, "name").or(() -> inForce.map(Block::name)).orElse(id),
                "description", text(written, "description").orElse(null),
                "definition",
                        text(written, kind)
                                .or(() -> inForce.map(Block::definition))
                                .orElse(id),
                "wording",
                        text(written, "text").or(() -> inForce.map(Block::text)).orElse(""),
                "inputs", inputs,
                "signals", listed(written, "signals").orElse(null));
    }

    private static Optional<String> text(Fields written, String name) {
        return written.value(name).map(String::valueOf);
    }

    /** A file may give one value for a list. */
    private static Optional<Object> listed(Fields written, String name) {
        return written.value(name).map(value -> value instanceof List ? value : List.of(value));
    }
}
