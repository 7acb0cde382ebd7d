package org.fovea.score.internal.tracks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Position;
import org.fovea.score.internal.input.Result;
import org.fovea.score.internal.input.Row;
import org.fovea.score.internal.input.Situation;

/** An interim result that lies on a cloud. */
record Sighting(Situation situation, Result result, Track track) {
    /**
     * Each result lies on the cloud that covers most of its nodes. Where clouds overlap, a situation stays with the one
     * that it was on, as long as that covers half as many.
     */
    static List<Sighting> of(Situation situation, List<Track> tracks) {
        List<Sighting> sightings = new ArrayList<>();
        for (Result result : situation.reports()) {
            Set<String> nodes = result.isInterim() ? nodesOf(result.values()) : Set.of();
            Track former = sightings.isEmpty()
                    ? null
                    : sightings.get(sightings.size() - 1).track();
            Track best = null;
            double most = 0;
            for (Track track : tracks) {
                double weight = (double) track.covers(nodes, result) * (track.equals(former) ? 2 : 1);
                if (weight > most || (weight > 0 && weight == most && track.equals(former))) {
                    best = track;
                    most = weight;
                }
            }
            if (best != null) {
                sightings.add(new Sighting(situation, result, best));
            }
        }
        return sightings;
    }

    /** The distance to the cloud's centre in the middle of the frame; empty if the result gives no position. */
    Optional<Double> errorMetres() {
        Row place = result.values().has("position") ? result.values().object("position") : result.values();
        if (!place.has("lat", "resLat") || !place.has("lon", "resLon")) {
            return Optional.empty();
        }
        Position given = new Position(place.number("lat", "resLat"), place.number("lon", "resLon"));
        return Optional.of(given.metresTo(track.centreAt((result.start() + result.end()) / 2)));
    }

    boolean isDuring(Sighting other) {
        return result.start() < other.result.end() && other.result.start() < result.end();
    }

    private static Set<String> nodesOf(Row values) {
        Stream<String> fields = Stream.concat(Stream.of("shadedNodes", "verifiedNodes"), values.arrays().stream());
        return Set.copyOf(values.nodes(fields.toArray(String[]::new)));
    }
}
