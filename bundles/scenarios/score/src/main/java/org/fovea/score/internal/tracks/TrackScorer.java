package org.fovea.score.internal.tracks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.fovea.score.internal.Detection;
import org.fovea.score.internal.Scorer;
import org.fovea.score.internal.Scores;
import org.fovea.score.internal.input.Reference;
import org.fovea.score.internal.input.Result;
import org.fovea.score.internal.input.Run;
import org.fovea.score.internal.input.Situation;

/** Holds the nodes and positions of interim results against the ways of known clouds. */
public final class TrackScorer implements Scorer {
    @Override
    public String reads() {
        return "clouds: time, cloud, lat, lon and panels";
    }

    @Override
    public boolean accepts(Reference reference) {
        return reference.isTruthOf("clouds") || (reference.has("cloud") && reference.has("panels"));
    }

    @Override
    public void score(Run run, Reference reference, Scores scores) {
        List<Track> tracks = Track.in(reference);
        Map<Track, List<Sighting>> sightings = new LinkedHashMap<>();
        tracks.forEach(track -> sightings.put(track, new ArrayList<>()));
        List<Situation> unmatched = new ArrayList<>();
        for (Situation situation : run.reported()) {
            List<Sighting> own = Sighting.of(situation, tracks);
            long claims = situation.reports().stream().filter(Result::isInterim).count();
            if (own.isEmpty() || 2L * own.size() < claims) {
                unmatched.add(situation);
            } else {
                own.forEach(sighting ->
                        Objects.requireNonNull(sightings.get(sighting.track())).add(sighting));
            }
        }
        sightings
                .values()
                .forEach(own -> own.sort(
                        Comparator.comparingDouble(seen -> seen.result().end())));

        Map<Track, List<Situation>> found = new LinkedHashMap<>();
        sightings.forEach((track, own) -> found.put(track, situationsOf(own)));
        new Detection<>(found, unmatched).writeTo(scores, true);
        scores.section("situations")
                .put(
                        "identitySwitches",
                        sightings.values().stream()
                                .mapToInt(TrackScorer::switches)
                                .sum());
        scores.section("positionErrorMetres")
                .spread(sightings.values().stream()
                        .flatMap(List::stream)
                        .flatMap(sighting -> sighting.errorMetres().stream())
                        .toList());
    }

    /** Each with only its results on this cloud, so that the delay counts to the first of those. */
    private static List<Situation> situationsOf(List<Sighting> sightings) {
        Map<Integer, List<Sighting>> byNumber = sightings.stream()
                .collect(Collectors.groupingBy(
                        sighting -> sighting.situation().number(), LinkedHashMap::new, Collectors.toList()));
        return byNumber.values().stream()
                .map(own -> {
                    Situation whole = own.get(0).situation();
                    List<Result> results = own.stream().map(Sighting::result).toList();
                    return new Situation(whole.template(), whole.number(), whole.indicated(), results);
                })
                .toList();
    }

    /** How often a cloud passes to another situation. One that only shares it with its holder does not take it. */
    private static int switches(List<Sighting> sightings) {
        int switches = 0;
        for (int held = 0, next = 1; next < sightings.size(); next++) {
            int holder = sightings.get(held).situation().number();
            Sighting sighting = sightings.get(next);
            if (sighting.situation().number() != holder
                    && sightings.stream()
                            .noneMatch(other -> other.situation().number() == holder && other.isDuring(sighting))) {
                switches++;
                held = next;
            }
        }
        return switches;
    }
}
