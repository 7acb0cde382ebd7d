package org.fovea.areas.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.RegistryState;
import org.jspecify.annotations.Nullable;

/** The rules of registration and merging, over an index by node. */
final class IndexedAreaRegistry implements AreaRegistry {
    private final NodeIndex locked = new NodeIndex(AreaRegistration::locked);
    private final NodeIndex focus = new NodeIndex(AreaRegistration::focus);
    private final TreeMap<Long, List<Hold>> byEnd = new TreeMap<>();
    private final Map<Integer, Track> tracks = new HashMap<>();
    private final Map<Integer, Owner> live = new HashMap<>();
    private long grants;

    IndexedAreaRegistry(RegistryState state) {
        List<Hold> holds = new ArrayList<>();
        for (RegistryState.Hold saved : state.holds()) {
            Hold hold = keep(saved.requested());
            hold.handTo(saved.owner());
            holds.add(hold);
        }
        for (RegistryState.Owner saved : state.live()) {
            Owner owner = new Owner();
            saved.holds().forEach(place -> owner.holds.add(holds.get(place)));
            saved.superseded().forEach(place -> owner.superseded.add(holds.get(place)));
            owner.last = saved.last() < 0 ? null : holds.get(saved.last());
            live.put(saved.situation(), owner);
        }
    }

    @Override
    public List<CollisionTuple> collisions(Area potentialLocked, TimeFrame frame) {
        Map<Hold, Integer> inLocked = locked.overlaps(potentialLocked, frame);
        Map<Hold, Integer> inFocus = focus.overlaps(potentialLocked, frame);
        return Stream.concat(inLocked.keySet().stream(), inFocus.keySet().stream())
                .distinct()
                .map(hold -> new CollisionTuple(
                        hold.current(), inLocked.getOrDefault(hold, 0), inFocus.getOrDefault(hold, 0)))
                .sorted()
                .toList();
    }

    @Override
    public Decision request(AreaRegistration request) {
        List<Hold> inTheWay = locked.overlaps(request.locked(), request.frame()).keySet().stream()
                .filter(hold -> hold.owner() != request.situation())
                .toList();
        List<Integer> rivals = inTheWay.stream()
                .map(Hold::owner)
                .filter(live::containsKey)
                .distinct()
                .sorted()
                .toList();
        return new Decision(rivals, rivals.isEmpty() ? grant(request, inTheWay) : handOver(request, rivals.get(0)));
    }

    private List<Release> grant(AreaRegistration request, List<Hold> ofEndedSituations) {
        Owner owner = owner(request.situation());
        List<Release> releases = new ArrayList<>(release(ofEndedSituations, Reason.DISPLACED));
        if (owner.last != null && owner.last.frame().equals(request.frame())) {
            releases.addAll(release(List.of(owner.last), Reason.REPLACED));
        }
        Hold hold = keep(request);
        owner.last = hold;
        owner.holds.add(hold);
        return releases;
    }

    private Hold keep(AreaRegistration request) {
        Track track = tracks.computeIfAbsent(request.situation(), first -> new Track());
        Hold hold = new Hold(request, grants++, track);
        byEnd.computeIfAbsent(hold.frame().end(), first -> new ArrayList<>()).add(hold);
        track.add(hold);
        locked.addLast(track);
        focus.addLast(track);
        return hold;
    }

    private List<Release> handOver(AreaRegistration refused, int survivor) {
        Owner heir = owner(survivor);
        List<Release> transfers = new ArrayList<>();
        for (Hold hold : owner(refused.situation()).holds) {
            hold.handTo(survivor);
            heir.holds.add(hold);
            if (hold.frame().intersects(refused.frame())) {
                heir.superseded.add(hold);
            }
            transfers.add(new Release(hold.requested(), survivor, Reason.TRANSFERRED));
        }
        live.remove(refused.situation());
        return transfers;
    }

    @Override
    public List<Release> beginTurn(int situation) {
        List<Hold> superseded = owner(situation).superseded;
        List<Release> releases = release(superseded, Reason.SUPERSEDED);
        superseded.clear();
        return releases;
    }

    @Override
    public List<Release> end(int situation, boolean keep) {
        Owner owner = live.remove(situation);
        return keep || owner == null || owner.last == null ? List.of() : release(List.of(owner.last), Reason.ENDED);
    }

    @Override
    public void expire(long time) {
        while (!byEnd.isEmpty() && byEnd.firstKey() < time) {
            byEnd.pollFirstEntry().getValue().forEach(this::drop);
        }
    }

    @Override
    public List<AreaRegistration> registrations() {
        return held().stream().map(Hold::current).toList();
    }

    private List<Hold> held() {
        return tracks.values().stream()
                .flatMap(Track::holds)
                .sorted(Hold.AS_GRANTED)
                .toList();
    }

    @Override
    public RegistryState snapshot() {
        List<Hold> held = held();
        Map<Hold, Integer> places = new HashMap<>();
        held.forEach(hold -> places.put(hold, places.size()));
        List<RegistryState.Owner> owners = new ArrayList<>();
        new TreeMap<>(live)
                .forEach((situation, owner) -> owners.add(new RegistryState.Owner(
                        situation,
                        placesOf(owner.holds, places),
                        placesOf(owner.superseded, places),
                        places.getOrDefault(owner.last, -1))));
        return new RegistryState(
                held.stream()
                        .map(hold -> new RegistryState.Hold(hold.requested(), hold.owner()))
                        .toList(),
                List.copyOf(owners));
    }

    private static List<Integer> placesOf(Collection<Hold> holds, Map<Hold, Integer> places) {
        return holds.stream().map(places::get).filter(Objects::nonNull).toList();
    }

    private Owner owner(int situation) {
        return live.computeIfAbsent(situation, first -> new Owner());
    }

    private List<Release> release(List<Hold> holds, Reason reason) {
        List<Release> releases = new ArrayList<>();
        for (Hold hold : holds) {
            if (drop(hold)) {
                releases.add(new Release(hold.requested(), hold.owner(), reason));
            }
        }
        return releases;
    }

    private boolean drop(Hold hold) {
        if (hold.isDropped()) {
            return false;
        }
        hold.drop();
        Track track = hold.track();
        int place = track.placeOf(hold);
        locked.remove(track, place);
        focus.remove(track, place);
        track.remove(place);
        if (track.size() == 0) {
            tracks.remove(hold.requested().situation());
        }
        Owner owner = live.get(hold.owner());
        if (owner != null) {
            owner.holds.remove(hold);
        }
        return true;
    }

    /** What a live situation holds. */
    private static final class Owner {
        private final List<Hold> holds = new ArrayList<>();
        private final List<Hold> superseded = new ArrayList<>();
        private @Nullable Hold last;
    }
}
