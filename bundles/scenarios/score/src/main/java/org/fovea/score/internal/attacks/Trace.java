package org.fovea.score.internal.attacks;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.fovea.score.internal.input.Row;
import org.fovea.score.internal.input.Situation;

/** Where traffic came from, as a reference or a run has it. A path lists routers, from an origin to the victim. */
record Trace(Set<String> origins, Set<List<String>> paths, Set<String> lostAt) {
    static final String[] ORIGINS = {"originRouters", "origins", "origin", "entry"};

    static Trace of(Row row) {
        return new Trace(
                new TreeSet<>(row.nodes(ORIGINS)),
                new LinkedHashSet<>(row.paths("paths", "path")),
                new TreeSet<>(row.nodes("lostAt")));
    }

    /** The last word of each situation, taken together. */
    static Trace of(List<Situation> situations) {
        Trace all = new Trace(new TreeSet<>(), new LinkedHashSet<>(), new TreeSet<>());
        for (Situation situation : situations) {
            situation.last(ORIGINS).map(Trace::of).ifPresent(trace -> {
                all.origins.addAll(trace.origins);
                all.paths.addAll(trace.paths);
                all.lostAt.addAll(trace.lostAt);
            });
        }
        return all;
    }

    static Optional<String> victimIn(Row row) {
        return row.has("victim", "target") ? Optional.of(row.node("victim", "target")) : Optional.empty();
    }

    /** The paths, or the origins if there are none. */
    String words() {
        String found = paths.isEmpty()
                ? String.join(", ", origins)
                : paths.stream().map(path -> String.join(">", path)).collect(Collectors.joining(", "));
        return (found.isEmpty() ? "no origin" : found)
                + (lostAt.isEmpty() ? "" : " (lost at " + String.join(", ", lostAt) + ")");
    }
}
