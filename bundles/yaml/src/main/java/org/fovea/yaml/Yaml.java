package org.fovea.yaml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Reads YAML and JSON files. A mistake is an InputException with its place. */
public final class Yaml {
    public static final int MOST_BYTES = 4 << 20;
    public static final int MOST_DEPTH = 64;

    /** Counted with every alias expanded. */
    public static final int MOST_VALUES = 500_000;

    private Yaml() {}

    /** The file's one document, or a null value if it has none. */
    public static YamlNode read(Document document) {
        if (document.content().length > MOST_BYTES) {
            throw new InputException(
                    SourcePosition.of(document.name()), "too-large", "a YAML file may have at most 4 MiB");
        }
        String text = SavedText.decode(document.content()).replace("\r\n", "\n").replace('\r', '\n');
        return new Composer(new SourceFile(document.name(), text)).document();
    }

    /** Plain data, such as a request's JSON, as if it had been read. Its mistakes are placed by their path. */
    public static YamlNode of(@Nullable Object data, String name) {
        return of(data, name, 0);
    }

    private static YamlNode of(@Nullable Object data, String path, int depth) {
        Place place = new Place(new SourceFile(path, ""), Place.NOWHERE);
        if (depth > MOST_DEPTH) {
            throw new InputException(place.position(), "too-deep", "values may be nested " + MOST_DEPTH + " deep");
        }
        if (data instanceof Map<?, ?> map) {
            Map<String, YamlNode> entries = new LinkedHashMap<>();
            map.forEach((key, value) -> entries.put(String.valueOf(key), of(value, path + "." + key, depth + 1)));
            return YamlNode.mapping(entries, place);
        }
        if (data instanceof Collection<?> members) {
            List<YamlNode> items = new ArrayList<>();
            members.forEach(member -> items.add(of(member, path + "[" + items.size() + "]", depth + 1)));
            return YamlNode.list(items, place);
        }
        boolean text = data != null && !(data instanceof Number) && !(data instanceof Boolean);
        return YamlNode.scalar(String.valueOf(data), text ? YamlNode.Style.QUOTED : YamlNode.Style.PLAIN, place);
    }
}
