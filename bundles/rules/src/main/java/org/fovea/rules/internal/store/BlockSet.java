package org.fovea.rules.internal.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A space's business blocks, prepared bindings and templates, each under a key of its own so that edits can merge. */
record BlockSet(Map<String, @Nullable Object> items) {
    private static final String PREPARED = "prepared";
    private static final List<String> SECTIONS = List.of("businessPatterns", "businessActions", "templates");

    static BlockSet of(Map<String, @Nullable Object> blocks) {
        Map<String, @Nullable Object> items = new LinkedHashMap<>();
        for (String section : SECTIONS) {
            Plain.map(blocks.get(section)).forEach((id, block) -> items.put(section + "/" + id, block));
        }
        for (Object written : Plain.list(blocks.get(PREPARED))) {
            for (Object pattern : Plain.list(Plain.map(written).get("if"))) {
                for (Object action : Plain.list(Plain.map(written).get("do"))) {
                    Map<String, @Nullable Object> pair = Plain.map(written);
                    pair.put("if", pattern);
                    pair.put("do", action);
                    items.put(PREPARED + "/" + pattern + "/" + action, pair);
                }
            }
        }
        return new BlockSet(items);
    }

    /** These, with what was added, changed or removed between two versions of the application's text. */
    BlockSet following(BlockSet before, BlockSet now) {
        Map<String, @Nullable Object> merged = new LinkedHashMap<>(items);
        merged.keySet().removeIf(key -> before.items.containsKey(key) && !now.items.containsKey(key));
        now.items.forEach((key, item) -> {
            if (!Objects.equals(item, before.items.get(key))) {
                merged.put(key, item);
            }
        });
        return new BlockSet(merged);
    }

    Map<String, @Nullable Object> blocks() {
        Map<String, @Nullable Object> blocks = new LinkedHashMap<>();
        SECTIONS.forEach(section -> blocks.put(section, section(section)));
        blocks.put(PREPARED, new ArrayList<>(section(PREPARED).values()));
        return blocks;
    }

    private Map<String, @Nullable Object> section(String name) {
        Map<String, @Nullable Object> section = new LinkedHashMap<>();
        items.forEach((key, item) -> {
            if (key.startsWith(name + "/")) {
                section.put(key.substring(name.length() + 1), item);
            }
        });
        return section;
    }
}
