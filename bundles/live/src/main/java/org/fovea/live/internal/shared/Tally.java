package org.fovea.live.internal.shared;

import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.support.FoldedProblems;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts what processing has done since the runtime started. Any thread. */
public final class Tally {
    private static final Logger LOG = LoggerFactory.getLogger(Tally.class);
    private static final int PLACES_KEPT = 200;

    private final Map<Log, Long> lines = new EnumMap<>(Log.class);
    private final FoldedProblems problems = new FoldedProblems(PLACES_KEPT);
    private final Map<String, Duration> stages = new LinkedHashMap<>();
    private final Set<SourcePosition> warned = new HashSet<>();
    private long iterations;
    private long snapshots;

    public Tally() {
        Arrays.stream(Log.values()).forEach(log -> lines.put(log, 0L));
    }

    public synchronized void wrote(Log log) {
        lines.merge(log, 1L, Long::sum);
    }

    /** Only the first at each place goes to the log, since a faulty rule fails at every event. */
    public synchronized void failed(Output.Problem problem) {
        if (problems.add(problem)) {
            String phase = problem.phase() == Output.Problem.PROGRAM ? "" : ", phase " + problem.phase();
            LOG.warn("{}{}: {}", problem.template(), phase, problem.message());
        }
    }

    /** Likewise. */
    public synchronized void warned(Diagnostic warning) {
        if (warned.size() < PLACES_KEPT && warned.add(warning.position())) {
            LOG.warn("{}", warning);
        }
    }

    public synchronized void worked(String stage, Duration time) {
        stages.merge(stage, time, Duration::plus);
    }

    public synchronized void iterated(long count) {
        iterations += count;
    }

    public synchronized void tookSnapshot() {
        snapshots++;
    }

    public synchronized Map<Log, Long> lines() {
        return new EnumMap<>(lines);
    }

    public synchronized List<RunSummary.FoldedProblem> problems() {
        return problems.list();
    }

    public synchronized Map<String, Duration> stages() {
        return new LinkedHashMap<>(stages);
    }

    public synchronized long iterations() {
        return iterations;
    }

    public synchronized long snapshots() {
        return snapshots;
    }
}
