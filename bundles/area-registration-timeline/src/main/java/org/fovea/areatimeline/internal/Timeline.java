package org.fovea.areatimeline.internal;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.model.TimeFrame;

/** Bookings by the end of their frames. Most questions are about the newest frames, and so pass over all the past. */
final class Timeline {
    private final NavigableMap<Long, Set<Booking>> byEnd = new TreeMap<>();

    void add(Booking booking) {
        byEnd.computeIfAbsent(endOf(booking), end -> new LinkedHashSet<>()).add(booking);
    }

    /** False if it was gone already. */
    boolean remove(Booking booking) {
        Set<Booking> sameEnd = byEnd.get(endOf(booking));
        return sameEnd != null && sameEnd.remove(booking);
    }

    void dropEndingBefore(long time) {
        byEnd.headMap(time, false).clear();
    }

    Stream<Booking> during(TimeFrame frame) {
        return bookings(byEnd.tailMap(frame.start(), false))
                .filter(booking -> booking.requested().frame().intersects(frame));
    }

    /** In the order in which they were granted. */
    List<Booking> all() {
        return bookings(byEnd)
                .sorted(Comparator.comparingLong(Booking::granted))
                .toList();
    }

    private static Stream<Booking> bookings(Map<Long, Set<Booking>> stretch) {
        return stretch.values().stream().flatMap(Set::stream);
    }

    private static long endOf(Booking booking) {
        return booking.requested().frame().end();
    }
}
