package org.fovea.rules.internal.graph;

import java.util.regex.Pattern;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/**
 * What every building block has.
 *
 * @param text its wording, if it has one
 */
public record Heading(
        String id,
        String name,
        String description,
        @Nullable String text) {
    private static final Pattern ID = Pattern.compile("[\\p{L}\\d_][\\p{L}\\d_-]{0,99}");

    public static Heading of(String id, YamlNode node) {
        return new Heading(
                id,
                node.find("name").map(YamlNode::text).orElse(id),
                node.find("description").map(YamlNode::text).orElse("").strip(),
                node.find("text").map(text -> text.text().strip()).orElse(null));
    }

    /** Refuses an id that could not stand in an edge, a flow or a path. */
    public static String id(String id, YamlNode node) {
        if (!ID.matcher(id).matches()) {
            throw node.key().error("bad-name", '"' + id + "\" is no id", "use letters, digits, - and _");
        }
        return id;
    }
}
