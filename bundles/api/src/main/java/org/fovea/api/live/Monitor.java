package org.fovea.api.live;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.fovea.api.results.Log;
import org.fovea.api.results.RunSummary;
import org.jspecify.annotations.Nullable;

/** Service: the runtime in figures. Any thread; waits for nothing. Counts begin when the runtime starts. */
public interface Monitor {
    Statistics statistics();

    /** The streams whose node contains a text, in natural order. */
    List<Stream> streams(String containing, int offset, int limit);

    /**
     * Figures of one moment.
     *
     * @param watermark null before the first
     * @param processed the watermark up to which the work is done
     * @param backlog accepted events that processing has not read yet
     * @param pending events that wait for the watermark
     * @param outputs the lines written to each log
     * @param problems errors of templates, folded by their place
     * @param stages the time spent in each; that of {@code focus} is the iterations'
     * @param undelivered for each sink, how many entries of any log lie beyond its position
     */
    record Statistics(
            long accepted,
            Map<Intake.SetAside.Kind, Long> setAside,
            @Nullable Long watermark,
            @Nullable Long processed,
            long backlog,
            long pending,
            List<SourceStatus> sources,
            int liveSituations,
            long iterations,
            Map<Log, Long> outputs,
            List<RunSummary.FoldedProblem> problems,
            Map<String, Duration> stages,
            Map<String, Long> undelivered,
            long snapshots,
            long storeBytes) {}

    /** A source, with its newest event time and how long it has been silent. */
    record SourceStatus(Intake.Source source, long newest, Duration silent, boolean idle) {}

    /** A declared stream, with its newest event within the history, if it has one. */
    record Stream(
            String node,
            String measurement,
            @Nullable Long time,
            @Nullable Double value) {}
}
