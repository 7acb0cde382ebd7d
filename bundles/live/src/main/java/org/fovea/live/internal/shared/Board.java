package org.fovea.live.internal.shared;

import java.util.List;
import java.util.Map;
import org.fovea.api.functions.Models;
import org.fovea.api.processing.Mute;
import org.fovea.api.source.Diagnostic;
import org.fovea.live.internal.format.Setup;
import org.fovea.live.internal.format.Snapshot;
import org.jspecify.annotations.Nullable;

/** What processing last made known. It stays readable while the managers are away. Any thread. */
public final class Board {
    private volatile Setup setup;
    private volatile @Nullable Streams streams;
    private volatile Map<String, List<Diagnostic>> warnings = Map.of();
    private volatile List<Mute> mutes = List.of();
    private volatile Models models = Models.NONE;
    private volatile long neededFrom = Long.MIN_VALUE;

    public Board(Setup setup) {
        this.setup = setup;
    }

    public Setup setup() {
        return setup;
    }

    /** Says what the store's snapshot and setup now are. */
    public void saved(Setup newSetup, Snapshot snapshot) {
        setup = newSetup;
        mutes = snapshot.state().mutes();
        neededFrom = snapshot.historyStart();
    }

    /** Null until the knowledge has first been loaded. */
    public @Nullable Streams streams() {
        return streams;
    }

    public void setStreams(Streams inForce) {
        streams = inForce;
    }

    public List<Diagnostic> warnings(String version) {
        return warnings.getOrDefault(version, List.of());
    }

    public void setWarnings(Map<String, List<Diagnostic>> byVersion) {
        warnings = byVersion;
    }

    public List<Mute> mutes() {
        return mutes;
    }

    /** The event time from which recovery would read the journal. */
    public long neededFrom() {
        return neededFrom;
    }

    /** The versions in force, for events of any time. */
    public Models models() {
        return models;
    }

    public void setModels(Models inForce) {
        models = inForce;
    }
}
