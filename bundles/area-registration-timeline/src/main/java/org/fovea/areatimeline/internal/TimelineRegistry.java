package org.fovea.areatimeline.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.RegistryState;
import org.jspecify.annotations.Nullable;

/**
 * Finds registrations by their frames, and then compares areas. It keeps nothing for a node, so a grant costs the same
 * for any area; but a request looks at every registration of its time.
 */
final class TimelineRegistry implements AreaRegistry {
    private static final Comparator<Booking> AS_ACQUIRED = Comparator.comparingLong(Booking::acquired);

    private final Timeline timeline = new Timeline();
    private final NavigableMap<Integer, Situation> live = new TreeMap<>();
    private long counter;

    TimelineRegistry(RegistryState state) {
        List<Booking> bookings = new ArrayList<>();
        state.holds().forEach(hold -> bookings.add(new Booking(hold.requested(), hold.owner(), counter++)));
        bookings.forEach(timeline::add);
        for (RegistryState.Owner saved : state.live()) {
            Situation situation = situation(saved.situation());
            saved.holds().forEach(place -> bookings.get(place).passTo(saved.situation(), counter++));
            saved.superseded().forEach(place -> situation.superseded.add(bookings.get(place)));
            situation.last = saved.last() < 0 ? null : bookings.get(saved.last());
        }
    }

    @Override
    public List<CollisionTuple> collisions(Area potentialLocked, TimeFrame frame) {
        return overlaps(potentialLocked, frame)
                .map(Overlap::asCollision)
                .sorted()
                .toList();
    }

    @Override
    public Decision request(AreaRegistration request) {
        List<Booking> inTheWay = overlaps(request.locked(), request.frame())
                .filter(overlap -> !overlap.locked().isEmpty())
                .map(Overlap::booking)
                .filter(booking -> booking.owner() != request.situation())
                .toList();
        List<Integer> rivals = inTheWay.stream()
                .map(Booking::owner)
                .filter(live::containsKey)
                .distinct()
                .sorted()
                .toList();
        return new Decision(rivals, rivals.isEmpty() ? grant(request, inTheWay) : merge(request, rivals.get(0)));
    }

    private List<Release> grant(AreaRegistration request, List<Booking> ofEndedSituations) {
        Situation situation = situation(request.situation());
        List<Release> releases = release(ofEndedSituations, Reason.DISPLACED);
        Booking previous = situation.last;
        if (previous != null && previous.requested().frame().equals(request.frame())) {
            releases.addAll(release(List.of(previous), Reason.REPLACED));
        }
        situation.last = new Booking(request, request.situation(), counter++);
        timeline.add(situation.last);
        return releases;
    }

    private List<Release> merge(AreaRegistration refused, int survivor) {
        live.remove(refused.situation());
        List<Booking> estate = timeline.all().stream()
                .filter(booking -> booking.owner() == refused.situation())
                .sorted(AS_ACQUIRED)
                .toList();
        for (Booking booking : estate) {
            booking.passTo(survivor, counter++);
            if (booking.requested().frame().intersects(refused.frame())) {
                situation(survivor).superseded.add(booking);
            }
        }
        return estate.stream()
                .map(booking -> new Release(booking.requested(), survivor, Reason.TRANSFERRED))
                .toList();
    }

    @Override
    public List<Release> beginTurn(int situation) {
        List<Booking> superseded = situation(situation).superseded;
        List<Release> releases = release(superseded, Reason.SUPERSEDED);
        superseded.clear();
        return releases;
    }

    @Override
    public List<Release> end(int situation, boolean keep) {
        Situation ended = live.remove(situation);
        return keep || ended == null || ended.last == null ? List.of() : release(List.of(ended.last), Reason.ENDED);
    }

    @Override
    public void expire(long time) {
        timeline.dropEndingBefore(time);
    }

    @Override
    public List<AreaRegistration> registrations() {
        return timeline.all().stream().map(Booking::current).toList();
    }

    @Override
    public RegistryState snapshot() {
        List<Booking> bookings = timeline.all();
        Map<Booking, Integer> places = new HashMap<>();
        bookings.forEach(booking -> places.put(booking, places.size()));
        Map<Integer, List<Booking>> owned =
                bookings.stream().sorted(AS_ACQUIRED).collect(Collectors.groupingBy(Booking::owner));
        List<RegistryState.Owner> owners = new ArrayList<>();
        live.forEach((number, situation) -> owners.add(new RegistryState.Owner(
                number,
                placesOf(owned.getOrDefault(number, List.of()), places),
                placesOf(situation.superseded, places),
                places.getOrDefault(situation.last, -1))));
        return new RegistryState(
                bookings.stream()
                        .map(booking -> new RegistryState.Hold(booking.requested(), booking.owner()))
                        .toList(),
                List.copyOf(owners));
    }

    private static List<Integer> placesOf(List<Booking> bookings, Map<Booking, Integer> places) {
        return bookings.stream().map(places::get).filter(Objects::nonNull).toList();
    }

    private Stream<Overlap> overlaps(Area nodes, TimeFrame frame) {
        return timeline.during(frame)
                .map(booking -> Overlap.of(booking, nodes))
                .filter(overlap -> !overlap.isEmpty())
                .sorted(Overlap.ORDER);
    }

    private List<Release> release(List<Booking> bookings, Reason reason) {
        List<Release> releases = new ArrayList<>();
        for (Booking booking : bookings) {
            if (timeline.remove(booking)) {
                releases.add(new Release(booking.requested(), booking.owner(), reason));
            }
        }
        return releases;
    }

    private Situation situation(int number) {
        return live.computeIfAbsent(number, first -> new Situation());
    }

    /** The bookings that a live situation may have to let go of. They may have left the timeline already. */
    private static final class Situation {
        private final List<Booking> superseded = new ArrayList<>();
        private @Nullable Booking last;
    }
}
