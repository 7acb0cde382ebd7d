package org.fovea.processing.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.model.Indication;
import org.fovea.api.processing.Mute;
import org.jspecify.annotations.Nullable;

/** The nodes under maintenance. */
final class Mutes {
    private final Map<String, Mute> byNode = new TreeMap<>();

    Mutes(List<Mute> mutes) {
        set(mutes);
    }

    void set(List<Mute> mutes) {
        byNode.clear();
        mutes.forEach(mute -> byNode.put(mute.node(), mute));
    }

    List<Mute> inForce(long time) {
        return byNode.values().stream().filter(mute -> time < mute.until()).toList();
    }

    boolean cover(Indication indication, Knowledge knowledge) {
        return !byNode.isEmpty()
                && indication.nodes().stream().allMatch(node -> isMuted(knowledge.iri(node), indication.raisedAt()));
    }

    private boolean isMuted(@Nullable String iri, long time) {
        Mute mute = iri == null ? null : byNode.get(iri);
        return mute != null && time < mute.until();
    }
}
