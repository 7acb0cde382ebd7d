package org.fovea.kernel.internal.run;

import org.fovea.api.engine.Agenda;
import java.util.ArrayList;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.events.EventBatch;
import org.fovea.api.engine.HeldEvent;
import java.util.stream.IntStream;
import java.util.List;
import org.fovea.api.model.MeasurementEvent;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.RuleGroup;
import org.fovea.api.engine.Workers;

/** The instances of one rule, cut into segments that share nothing, so that threads can scan them side by side. */
final class KernelGroup implements BatchRuleGroup {
    /** How the instances are cut changes only the order in which different instances' matches are listed. */
    private static final int MAX_SEGMENTS = Math.min(16, Math.max(2, Runtime.getRuntime().availableProcessors()));

    private static final int MIN_SEGMENT_SIZE = 200;

    /** A smaller batch is done before another thread has woken up. */
    private static final int MIN_PARALLEL_EVENTS = 8192;

    /** The most events for one call of a matcher's loop. */
    private static final int STRETCH = 1024;

    private static final int MIN_GAIN = 4;
    private static final int MAX_LEFT_OVER = 64;

    private final boolean selective;
    private final Routes routes;
    private final int segmentSize;
    private final Matcher[] segments;

    /** A time before which nothing is due in any segment. */
    private long earliest;

    KernelGroup(Program program, List<RuleBinding> instances, long start, Agenda agenda) {
        selective = program.selective();
        routes = new Routes(instances, program.source().slots());
        // For a selective rule the threads share out the events instead.
        int wanted = selective ? 1 : Math.min(MAX_SEGMENTS, instances.size() / MIN_SEGMENT_SIZE);
        segments = new Matcher[Math.max(1, wanted)];
        segmentSize = Math.max(1, (instances.size() + segments.length - 1) / segments.length);
        for (int segment = 0; segment < segments.length; segment++) {
            int first = segment * segmentSize;
            List<RuleBinding> part = instances.subList(first, Math.min(instances.size(), first + segmentSize));
            segments[segment] = program.code().newMatcher(new Matcher.Setup(program, part, first, routes, start, agenda));
        }
        earliest = start;
    }

    @Override
    public void insert(int instance, int slot, MeasurementEvent event) {
        segmentOf(instance).schedule.insert(instance % segmentSize, slot, event);
    }

    @Override
    public long fire(int instance, long time) {
        Matcher segment = segmentOf(instance);
        long due = segment.schedule.step(instance % segmentSize, time);
        for (Match match : segment.drain()) {
            match.consequence().run();
        }
        return due;
    }

    @Override
    public List<Match> scan(EventBatch batch, long until, Workers workers) {
        if (batch.size() != 1) {
            return scanMany(batch, until, workers);
        }
        // A live source hands over one event at a time.
        int reader = routes.only(batch.stream(0));
        earliest = Math.min(earliest, reader >= 0 ? give(batch, 0, reader) : offer(batch, 0, 0, Integer.MAX_VALUE));
        return earliest < until ? finish(until) : List.of();
    }

    private List<Match> scanMany(EventBatch batch, long until, Workers workers) {
        int threads = batch.size() < MIN_PARALLEL_EVENTS ? 1 : workers.count();
        int shares = Math.min(threads, segments.length);
        if (selective) {
            sift(batch, threads, workers);
        } else if (shares == 1) {
            scan(batch, until, 0, segments.length);
        } else {
            workers.run(shares, share ->
                    scan(batch, until, share * segments.length / shares, (share + 1) * segments.length / shares));
        }
        return finish(until);
    }

    @Override
    public List<HeldEvent> held(int instance, long position) {
        return segmentOf(instance).held(instance % segmentSize, position);
    }

    @Override
    public long resume(int instance, List<HeldEvent> held, long position) {
        return segmentOf(instance).schedule.resume(instance % segmentSize, held, position);
    }

    @Override
    public void close() {
        // Nothing but memory is held.
    }

    /** Passes over the events of other segments by their stream numbers alone, and hands over the rest in runs. */
    private void scan(EventBatch batch, long until, int fromSegment, int toSegment) {
        int from = fromSegment * segmentSize;
        int to = toSegment * segmentSize;
        int leftOver = 1;
        for (int event = routes.find(batch, 0, from, to); event < batch.size(); event = routes.find(batch, event, from, to)) {
            int start = event;
            int end = Math.min(batch.size(), start + STRETCH);
            int reader = routes.only(batch.stream(start));
            if (reader >= 0) {
                Matcher segment = segmentOf(routes.instance(reader));
                segment.schedule.reserve(end - start);
                event = segment.scan(batch, start, end);
            }
            // Where the loop keeps giving up at once, starting it costs more than it saves.
            leftOver = event - start < MIN_GAIN ? Math.min(2 * leftOver, MAX_LEFT_OVER) : 1;
            for (int last = Math.min(end, event + leftOver); event < last; event++) {
                offer(batch, event, from, to);
            }
        }
        for (int segment = fromSegment; segment < toSegment; segment++) {
            segments[segment].schedule.flush(until);
        }
    }

    /** Gives an event to its readers in a range of instances. Returns a time before which none of those is due. */
    private long offer(EventBatch batch, int event, int from, int to) {
        long least = RuleGroup.NEVER;
        for (int reader = routes.first(batch.stream(event)); reader != Routes.NONE; reader = routes.next(reader)) {
            int instance = routes.instance(reader);
            if (instance >= from && instance < to) {
                least = Math.min(least, give(batch, event, reader));
            }
        }
        return least;
    }

    private long give(EventBatch batch, int event, int reader) {
        Matcher segment = segmentOf(routes.instance(reader));
        segment.take(
                routes.instance(reader) - segment.first,
                routes.slot(reader),
                batch.time(event),
                batch.value(event),
                batch.payload(event));
        return segment.schedule.earliest();
    }

    /** Finds the few events that pass the filter, on all threads, and then hands them over. */
    private void sift(EventBatch batch, int threads, Workers workers) {
        // Pieces are small, so that a thread that wakes up late just takes fewer.
        int pieces = threads == 1 ? 1 : 2 * batch.size() / MIN_PARALLEL_EVENTS;
        int length = (batch.size() + pieces - 1) / pieces;
        for (int[] events : workers.map(
                pieces, piece -> admitted(batch, piece * length, Math.min(batch.size(), (piece + 1) * length)))) {
            for (int event : events) {
                offer(batch, event, 0, Integer.MAX_VALUE);
            }
        }
    }

    private int[] admitted(EventBatch batch, int from, int to) {
        IntStream.Builder admitted = IntStream.builder();
        for (int event = segments[0].scan(batch, from, to); event < to; event = segments[0].scan(batch, event + 1, to)) {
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

    private Matcher segmentOf(int instance) {
        return segments[instance < segmentSize ? 0 : instance / segmentSize];
    }
}
