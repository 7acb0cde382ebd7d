package org.fovea.folders.internal.watch;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.Operations;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.folders.internal.watch.Listing.Stamp;
import org.jspecify.annotations.Nullable;

/**
 * Notices when files have come, changed or gone, and have come to rest. It compares listings, which works on every
 * file system and for changes made while the server was down. One thread scans; any may ask for the findings.
 */
final class Watcher {
    static final String PART = "folders";

    private static final long MOST_BYTES = 256L << 20;
    private static final int STRANGERS_NAMED = 5;
    /** An editor that saves by renaming leaves a gap, and so does a checkout. */
    private static final int SETTLINGS_BEFORE_REMOVAL = 3;
    /** Half of a table or of N-Triples may be valid, but seldom ends with a line break. */
    private static final int SETTLINGS_OF_AN_OPEN_LINE = 5;

    private final Path home;
    private final List<Kind> kinds;
    private final Duration settle;
    private final SeenFiles seen;
    private final Deployer deployer;
    private final SortedMap<Item, Sighting> sightings = new TreeMap<>();
    private final Set<Kind> listed = new HashSet<>();
    private volatile List<Finding> findings = List.of(starting());

    Watcher(Target target, Operations operations, Duration settle) {
        this.home = target.home();
        this.kinds = Stream.of(Kind.values()).filter(target::takes).toList();
        this.settle = settle;
        this.seen = new SeenFiles(home.resolve("folders.state"));
        this.deployer = new Deployer(home, target, operations, seen);
    }

    List<Finding> findings() {
        return findings;
    }

    void scan(Instant now) {
        List<Finding> found = new ArrayList<>();
        try {
            for (Kind kind : kinds) {
                scan(kind, now, found);
            }
            seen.save();
        } catch (UnavailableException e) {
            found.add(new Finding(PART, Level.DEGRADED, "a change has to wait: " + e.getMessage()));
        } catch (IOException e) {
            found.add(new Finding(PART, Level.DEGRADED, "folders.state cannot be written: " + e.getMessage()));
        }
        if (sightings.values().stream().anyMatch(sighting -> sighting.fromTheStart && !sighting.handled)) {
            found.add(starting());
        }
        found.addAll(deployer.findings());
        findings = List.copyOf(found);
    }

    private void scan(Kind kind, Instant now, List<Finding> found) {
        Listing listing;
        try {
            if (seen.items(kind).isEmpty() && !Files.isDirectory(home.resolve(kind.folder()))) {
                Files.createDirectories(home.resolve(kind.folder()));
            }
            listing = Listing.of(home, kind);
        } catch (IOException e) {
            // It may be a share that is away, so this removes nothing.
            String why = e instanceof NoSuchFileException ? "is missing" : "cannot be read";
            found.add(new Finding(PART, Level.DEGRADED, kind.folder() + "/ " + why + "; what it deployed runs on"));
            sightings.keySet().removeIf(item -> item.kind() == kind);
            listed.remove(kind);
            return;
        }
        note(kind, listing, now);
        for (Item item : List.copyOf(sightings.keySet())) {
            if (item.kind() == kind) {
                handle(item, Objects.requireNonNull(sightings.get(item)), now);
            }
        }
        if (!listing.strangers().isEmpty()) {
            String names = listing.strangers().stream().limit(STRANGERS_NAMED).collect(Collectors.joining(", "));
            found.add(new Finding(PART, Level.OK, "passed over, as no file of a known extension: " + names));
        }
    }

    private void note(Kind kind, Listing listing, Instant now) {
        boolean first = listed.add(kind);
        Set<Item> items = new TreeSet<>(listing.files().keySet());
        items.addAll(seen.items(kind));
        sightings.keySet().stream().filter(item -> item.kind() == kind).forEach(items::add);
        for (Item item : items) {
            Stamp stamp = listing.files().get(item);
            Sighting before = sightings.get(item);
            if (before == null || !Objects.equals(before.stamp, stamp) || now.isBefore(before.since)) {
                boolean old = first && stamp != null && stamp.modified().isBefore(now);
                sightings.put(
                        item,
                        new Sighting(stamp, old ? Objects.requireNonNull(stamp).modified() : now, first));
            }
        }
    }

    private void handle(Item item, Sighting sighting, Instant now) {
        Stamp stamp = sighting.stamp;
        if (sighting.handled && !deployer.deservesAnotherTry(item) && !(sighting.unreadable && isReadable(item))) {
            return;
        }
        if (stamp == null) {
            if (hasRested(sighting, SETTLINGS_BEFORE_REMOVAL, now)) {
                deployer.gone(item);
                sighting.handled = true;
                if (!deployer.isRefused(item)) {
                    sightings.remove(item);
                }
            }
        } else if (stamp.size() == 0) {
            // Made or emptied by a writer that has yet to write.
            sighting.handled = true;
            deployer.clear(item);
        } else if (hasRested(sighting, sighting.settlings, now)) {
            try {
                deploy(item, sighting, stamp, now);
            } catch (InputException e) {
                deployer.refuse(item, e);
                sighting.handled = true;
            }
        }
    }

    private void deploy(Item item, Sighting sighting, Stamp stamp, Instant now) {
        boolean retry = sighting.handled && !sighting.unreadable;
        byte[] content = read(item, sighting, stamp);
        if (content == null) {
            return;
        }
        if (item.kind() == Kind.KNOWLEDGE && endsWithinALine(content)) {
            sighting.settlings = SETTLINGS_OF_AN_OPEN_LINE;
        }
        if (!hasRested(sighting, sighting.settlings, now)) {
            return;
        }
        Document document = new Document(item.name(), content);
        if (retry) {
            deployer.retry(item, document);
        } else if (sighting.fromTheStart) {
            deployer.found(item, document);
        } else {
            deployer.saved(item, document);
        }
        sighting.handled = true;
    }

    /** Null if it changed meanwhile, which the next listing will show. */
    private byte @Nullable [] read(Item item, Sighting sighting, Stamp stamp) {
        if (stamp.size() > MOST_BYTES) {
            throw new InputException(
                    SourcePosition.of(item.name()), "too-large", "a file may have " + (MOST_BYTES >> 20) + " MB");
        }
        Path file = item.file(home);
        try {
            sighting.unreadable = false;
            byte[] content = Files.readAllBytes(file);
            return stamp.equals(Stamp.of(file)) && content.length > 0 ? content : null;
        } catch (NoSuchFileException | ClosedByInterruptException e) {
            return null;
        } catch (IOException e) {
            sighting.unreadable = true;
            throw InputException.unreadable(file, e);
        }
    }

    private boolean isReadable(Item item) {
        return Files.isReadable(item.file(home));
    }

    private static boolean endsWithinALine(byte[] content) {
        byte last = content[content.length - 1];
        // UTF-16 and gzip end with a zero.
        return last != '\n' && last != '\r' && last != 0;
    }

    private boolean hasRested(Sighting sighting, int settlings, Instant now) {
        return !now.isBefore(sighting.since.plus(settle.multipliedBy(settlings)));
    }

    private static Finding starting() {
        return new Finding(PART, Level.DOWN, "the files found at the start are being deployed");
    }

    /** One state of a file; without a stamp, its absence. */
    private static final class Sighting {
        final @Nullable Stamp stamp;
        final Instant since;
        final boolean fromTheStart;
        int settlings = 1;
        boolean handled;
        boolean unreadable;

        Sighting(@Nullable Stamp stamp, Instant since, boolean fromTheStart) {
            this.stamp = stamp;
            this.since = since;
            this.fromTheStart = fromTheStart;
        }
    }
}
