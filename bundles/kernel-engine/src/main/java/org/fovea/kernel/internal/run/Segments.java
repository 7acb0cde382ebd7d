package org.fovea.kernel.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.BatchRuleGroup.Match;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.jspecify.annotations.Nullable;

/**
 * A group's instances, cut into segments that share nothing, so that threads can scan them side by side. The cuts
 * change only the order in which the matches of different instances are listed.
 */
final class Segments {
    private static final int MAX_SEGMENTS = 16;
    private static final int MIN_SEGMENT_SIZE = 200;

    /** A smaller batch is done before another thread has woken up. */
    private static final int MIN_PARALLEL_EVENTS = 8192;

    /** The most events for one call of a matcher's loop. */
    private static final int STRETCH = 1024;

    /** Where the loop keeps giving up after fewer events, starting it costs more than it saves. */
    private static final int MIN_GAIN = 4;

    private static final int MAX_WITHOUT_LOOP = 64;

    /** Fewer events in the order of their instances are not worth a loop of their own. */
    private static final int MIN_IN_ORDER = 16;

    private final boolean selective;
    private final Routes routes;
    private final int segmentSize;
    private final Matcher[] segments;

    /** A time before which nothing is due in any segment. */
    private long earliest;

    Segments(Program program, List<RuleBinding> instances, long start, Agenda agenda, int threads) {
        selective = program.selective();
        routes = new Routes(instances, program.source().slots());
        // For a selective rule the threads share out the events instead.
        int most = selective ? 1 : Math.min(MAX_SEGMENTS, threads);
        segments = new Matcher[Math.max(1, Math.min(most, instances.size() / MIN_SEGMENT_SIZE))];
        segmentSize = Math.max(1, (instances.size() + segments.length - 1) / segments.length);
        for (int segment = 0; segment < segments.length; segment++) {
            int first = segment * segmentSize;
            List<RuleBinding> part = instances.subList(first, Math.min(instances.size(), first + segmentSize));
            segments[segment] =
                    program.code().newMatcher(new Matcher.Setup(program, part, first, routes, start, agenda));
        }
        earliest = start;
    }

    Matcher of(int instance) {
        return segments[instance < segmentSize ? 0 : instance / segmentSize];
    }

    /** The short way for a source that hands over one event at a time. */
    List<Match> scanOne(EventBatch batch, long until) {
        int reader = routes.only(batch.stream(0));
        if (reader < 0) {
            offer(batch, 0, null);
            return finish(until);
        }
        Matcher segment = of(routes.instance(reader));
        give(batch, 0, reader, segment);
        earliest = Math.min(earliest, segment.schedule.earliest());
        return earliest < until ? finish(until) : List.of();
    }

    List<Match> scan(EventBatch batch, long until, Workers workers) {
        int threads = batch.size() < MIN_PARALLEL_EVENTS ? 1 : workers.count();
        if (selective) {
            sift(batch, threads, workers);
        } else if (threads > 1 && 2 * threads >= segments.length) {
            workers.run(segments.length, segment -> {
                scan(batch, segments[segment]);
                segments[segment].schedule.flush(until);
            });
        } else {
            scan(batch, segments.length == 1 ? segments[0] : null);
        }
        return finish(until);
    }

    /**
     * Hands a batch to the matchers' loops, and one by one the events at which those stop.
     *
     * @param only the one segment to serve, whose loop passes over the others' events by their streams; null for all
     */
    @SuppressWarnings("ReferenceEquality") // A segment is equal only to itself.
    private void scan(EventBatch batch, @Nullable Matcher only) {
        int withoutLoop = 1;
        int event = 0;
        while (event < batch.size()) {
            int start = event;
            int end = Math.min(batch.size(), start + STRETCH);
            int instance = Math.max(0, routes.instance(routes.only(batch.stream(start))));
            Matcher owner = of(instance);
            int inOrder = Math.min(routes.inOrder(batch, start, end), owner.first + owner.instances - instance);
            Matcher segment = only == null ? owner : only;
            segment.schedule.reserve(end - start);
            if (inOrder < MIN_IN_ORDER) {
                event = segment.scan(batch, start, end, only != null);
            } else {
                end = start + inOrder;
                event = segment == owner ? owner.scanInOrder(batch, start, end, instance - owner.first) : end;
            }
            withoutLoop = event - start < MIN_GAIN ? Math.min(2 * withoutLoop, MAX_WITHOUT_LOOP) : 1;
            for (int last = Math.min(end, event + withoutLoop); event < last; event++) {
                offer(batch, event, only);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A segment is equal only to itself.
    private void offer(EventBatch batch, int event, @Nullable Matcher only) {
        for (int reader = routes.first(batch.stream(event)); reader != Routes.NONE; reader = routes.next(reader)) {
            Matcher segment = of(routes.instance(reader));
            if (only == null || segment == only) {
                give(batch, event, reader, segment);
            }
        }
    }

    private void give(EventBatch batch, int event, int reader, Matcher segment) {
        segment.take(
                routes.instance(reader) - segment.first,
                routes.slot(reader),
                batch.time(event),
                batch.value(event),
                batch.payload(event));
    }

    /** Finds the few events that pass the filter, on all threads, and then hands them over. */
    private void sift(EventBatch batch, int threads, Workers workers) {
        // Pieces are small, so that a thread that wakes up late just takes fewer.
        int pieces = threads == 1 ? 1 : batch.size() / MIN_PARALLEL_EVENTS + 1;
        int length = (batch.size() + pieces - 1) / pieces;
        for (int[] events : workers.map(
                pieces, piece -> admitted(batch, piece * length, Math.min(batch.size(), (piece + 1) * length)))) {
            for (int event : events) {
                offer(batch, event, null);
            }
        }
    }

    private int[] admitted(EventBatch batch, int from, int to) {
        IntStream.Builder admitted = IntStream.builder();
        Matcher all = segments[0];
        for (int event = all.scan(batch, from, to, true); event < to; event = all.scan(batch, event + 1, to, true)) {
            admitted.add(event);
        }
        return admitted.build().toArray();
    }

    /** Evaluates what is still due, and gathers the matches. */
    private List<Match> finish(long until) {
        List<Match> matches = List.of();
        long least = RuleGroup.NEVER;
        for (Matcher segment : segments) {
            if (segment.schedule.earliest() < until) {
                segment.schedule.flush(until);
            }
            least = Math.min(least, segment.schedule.earliest());
            if (segment.hasMatches()) {
                matches = matches.isEmpty() ? new ArrayList<>() : matches;
                matches.addAll(segment.drain());
            }
        }
        earliest = least;
        return matches;
    }
}
