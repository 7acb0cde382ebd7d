package org.fovea.rules.internal.store;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.RuleBook;
import org.fovea.rules.model.RuleMessages;
import org.jspecify.annotations.Nullable;

/** Each rule space's version, and its blocks as the text and as its managers have them. */
final class StoredSpaces {
    private static final Space NEW = new Space(0, 0, BlockSet.of(Map.of()), BlockSet.of(Map.of()));

    private final Application text;
    private final Map<String, Space> spaces = new LinkedHashMap<>();

    private record Space(long version, long blocksVersion, BlockSet declared, BlockSet inForce) {
        Space next(BlockSet nowDeclared, BlockSet nowInForce) {
            return new Space(version + 1, blocksVersion + 1, nowDeclared, nowInForce);
        }

        boolean isEdited() {
            return !inForce.equals(declared);
        }
    }

    /** Takes over what has changed in the text since the state was saved. What managers did to the rest stays. */
    StoredSpaces(Application text, @Nullable Object saved) {
        this.text = text;
        Plain.map(saved).forEach((id, data) -> {
            List<?> parts = Plain.list(data);
            spaces.put(
                    id,
                    new Space(
                            Plain.number(parts.get(0)),
                            Plain.number(parts.get(1)),
                            new BlockSet(Plain.map(parts.get(2))),
                            new BlockSet(Plain.map(parts.get(3)))));
        });
        for (String id : text.spaces().keySet()) {
            Space before = spaces.getOrDefault(id, NEW);
            BlockSet now = BlockSet.of(text.blocks(id));
            if (!spaces.containsKey(id) || !now.equals(before.declared())) {
                spaces.put(id, before.next(now, before.inForce().following(before.declared(), now)));
            }
        }
    }

    /** The text with the edited blocks, of which those that no longer fit are left out. */
    Application application() {
        Application application = text;
        for (Map.Entry<String, Space> space : spaces.entrySet()) {
            if (space.getValue().isEdited() && text.spaces().containsKey(space.getKey())) {
                application = application.withBlocks(
                        space.getKey(), space.getValue().inForce().blocks(), true);
            }
        }
        return application;
    }

    /** Null goes back to the text's. Throws an InputException, and changes nothing, if any is faulty. */
    void edit(String id, @Nullable Object blocks, long base) {
        Space before = spaces.get(id);
        if (before == null || !text.spaces().containsKey(id)) {
            throw Plain.refusal("unknown-space", "there is no space " + id);
        }
        if (before.blocksVersion() != base) {
            throw Plain.refusal(
                    RuleMessages.STALE, "the blocks are at version " + before.blocksVersion() + ", not " + base);
        }
        if (blocks != null) {
            text.withBlocks(id, Plain.map(blocks), false);
        }
        spaces.put(
                id,
                before.next(before.declared(), blocks == null ? before.declared() : BlockSet.of(Plain.map(blocks))));
    }

    void rulesChanged(String id) {
        Space before = spaces.getOrDefault(id, NEW);
        spaces.put(id, new Space(before.version() + 1, before.blocksVersion(), before.declared(), before.inForce()));
    }

    Map<String, RuleBook.Space> view() {
        Map<String, RuleBook.Space> view = new LinkedHashMap<>();
        spaces.forEach((id, space) -> view.put(
                id,
                new RuleBook.Space(
                        space.version(), space.blocksVersion(), space.inForce().blocks(), space.isEdited())));
        return Collections.unmodifiableMap(view);
    }

    Object save() {
        Map<String, Object> state = new LinkedHashMap<>();
        spaces.forEach((id, space) -> state.put(
                id,
                List.of(
                        space.version(),
                        space.blocksVersion(),
                        space.declared().items(),
                        space.inForce().items())));
        return state;
    }
}
