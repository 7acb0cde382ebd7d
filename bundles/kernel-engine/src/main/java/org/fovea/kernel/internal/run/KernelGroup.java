package org.fovea.kernel.internal.run;

import org.fovea.api.engine.HeldEvent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fovea.api.engine.Agenda;
import org.fovea.api.engine.BatchRuleGroup;
import org.fovea.api.engine.RuleBinding;
import org.fovea.api.engine.Workers;
import org.fovea.api.events.EventBatch;
import org.fovea.api.model.MeasurementEvent;

/**
 * The instances of one rule, cut into segments that share nothing, so that threads can scan them side by side. The cuts
 * do not depend on the number of threads, and so neither does the order of the matches.
 */
final class KernelGroup implements BatchRuleGroup {
    private static final int MAX_SEGMENTS = 16;
    private static final int MIN_SEGMENT_BITS = 6;
    /** A smaller batch is done before another thread has woken up. */
    private static final int MIN_PARALLEL_EVENTS = 8192;

    private final boolean selective;
    private final Routes routes;
    private final int segmentBits;
    private final Schedule[] segments;
    /** For each segment, a time before which nothing is due in it. Up to date between scans. */
    private final long[] earliest;

    KernelGroup(Program program, List<RuleBinding> instances, long start, Agenda agenda) {
        selective = program.selective();
        routes = new Routes(instances, program.source().slots());
        int bits = MIN_SEGMENT_BITS;
        while (instances.size() > MAX_SEGMENTS << bits) {
            bits++;
        }
        segmentBits = bits;
        segments = new Schedule[((instances.size() - 1) >> bits) + 1];
        earliest = new long[segments.length];
        Arrays.fill(earliest, start);
        for (int segment = 0; segment < segments.length; segment++) {
            int first = segment << bits;
            List<RuleBinding> part = instances.subList(first, Math.min(instances.size(), first + (1 << bits)));
            Matcher matcher = program.code().newMatcher(new Matcher.Setup(program, part, first, agenda));
            segments[segment] = new Schedule(matcher, part.size(), start);
        }
    }

    @Override
    public void insert(int instance, int slot, MeasurementEvent event) {
        Schedule segment = segments[instance >> segmentBits];
        if (segment.matcher().admits(local(instance), slot, event.getTimestamp(), event.getValue(), event)) {
            segment.insert(local(instance), slot, event.getTimestamp(), event.getValue(), event);
        }
    }

    @Override
    public long fire(int instance, long time) {
        Schedule segment = segments[instance >> segmentBits];
        long due = segment.step(local(instance), time);
        for (Match match : segment.matcher().drain()) {
            match.consequence().run();
        }
        return due;
    }

    @Override
    public List<Match> scan(EventBatch batch, long until, Workers workers) {
        if (batch.size() == 1) {
            int reader = routes.first(batch.stream(0));
            if (reader != Routes.NONE && routes.next(reader) == Routes.NONE) {
                return scanOne(batch, reader, until);
            }
        }
        int threads = batch.size() < MIN_PARALLEL_EVENTS ? 1 : workers.count();
        if (threads > 1 && selective) {
            return scan(sift(batch, workers), until, 0, segments.length);
        }
        int shares = Math.min(threads, segments.length);
        if (shares < 2) {
            return scan(batch, until, 0, segments.length);
        }
        List<Match> matches = new ArrayList<>();
        workers.map(
                        shares,
                        share -> scan(
                                batch, until, share * segments.length / shares, (share + 1) * segments.length / shares))
                .forEach(matches::addAll);
        return matches;
    }

    @Override
    public List<HeldEvent> held(int instance, long position) {
        return segments[instance >> segmentBits].matcher().held(local(instance), position);
    }

    @Override
    public long resume(int instance, List<HeldEvent> held, long position) {
        return segments[instance >> segmentBits].resume(local(instance), held, position);
    }

    @Override
    public void close() {
        // Nothing but memory is held.
    }

    /** For a live source. Nothing else can come for the event's one reader, so it is evaluated on the spot. */
    private List<Match> scanOne(EventBatch batch, int reader, long until) {
        int touched = routes.instance(reader) >> segmentBits;
        int instance = local(routes.instance(reader));
        int slot = routes.slot(reader);
        Schedule segment = segments[touched];
        if (!segment.matcher().admits(instance, slot, batch.time(0), batch.value(0), batch.payload(0))) {
            return flush(until, 0, segments.length, 0);
        }
        segment.insert(instance, slot, batch.time(0), batch.value(0), batch.payload(0));
        segment.remind(instance, segment.step(instance, until - 1));
        return flush(until, 0, segments.length, 1 << touched);
    }

    private List<Match> scan(EventBatch batch, long until, int fromSegment, int toSegment) {
        int touched = 0;
        for (int event = 0; event < batch.size(); event++) {
            for (int reader = routes.first(batch.stream(event)); reader != Routes.NONE; reader = routes.next(reader)) {
                int number = routes.instance(reader) >> segmentBits;
                if (number >= fromSegment && number < toSegment && offer(segments[number], reader, batch, event)) {
                    touched |= 1 << number;
                }
            }
        }
        return flush(until, fromSegment, toSegment, touched);
    }

    private boolean offer(Schedule segment, int reader, EventBatch batch, int event) {
        int instance = local(routes.instance(reader));
        int slot = routes.slot(reader);
        long time = batch.time(event);
        double value = batch.value(event);
        Object payload = batch.payload(event);
        if (!segment.matcher().admits(instance, slot, time, value, payload)) {
            return false;
        }
        segment.insert(instance, slot, time, value, payload);
        segment.remind(instance, time);
        return true;
    }

    /** Ends a scan and gathers its matches. {@code touched} has a bit for each segment that got an event. */
    private List<Match> flush(long until, int fromSegment, int toSegment, int touched) {
        int waiting = touched;
        for (int segment = fromSegment; segment < toSegment; segment++) {
            waiting |= earliest[segment] < until ? 1 << segment : 0;
        }
        List<Match> matches = List.of();
        for (; waiting != 0; waiting &= waiting - 1) {
            int segment = Integer.numberOfTrailingZeros(waiting);
            earliest[segment] = segments[segment].flush(until);
            List<Match> more = segments[segment].matcher().drain();
            if (matches.isEmpty()) {
                matches = more;
            } else {
                matches.addAll(more);
            }
        }
        return matches;
    }

    /** The events that some instance admits. Here the threads share out the events, so that each is read only once. */
    private EventBatch sift(EventBatch batch, Workers workers) {
        int shares = workers.count();
        int length = (batch.size() + shares - 1) / shares;
        EventBatch.Builder sifted = new EventBatch.Builder(0);
        for (int[] events : workers.map(
                shares, share -> admitted(batch, share * length, Math.min(batch.size(), (share + 1) * length)))) {
            for (int event : events) {
                sifted.add(batch.time(event), batch.stream(event), batch.value(event), batch.payload(event));
            }
        }
        return sifted.build();
    }

    private int[] admitted(EventBatch batch, int from, int to) {
        IntStream.Builder admitted = IntStream.builder();
        for (int event = from; event < to; event++) {
            for (int reader = routes.first(batch.stream(event)); reader != Routes.NONE; reader = routes.next(reader)) {
                int instance = routes.instance(reader);
                Matcher matcher = segments[instance >> segmentBits].matcher();
                if (matcher.admits(
                        local(instance),
                        routes.slot(reader),
                        batch.time(event),
                        batch.value(event),
                        batch.payload(event))) {
                    admitted.add(event);
                    break;
                }
            }
        }
        return admitted.build().toArray();
    }

    private int local(int instance) {
        return instance & ((1 << segmentBits) - 1);
    }
}
