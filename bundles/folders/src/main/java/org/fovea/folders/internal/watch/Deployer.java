package org.fovea.folders.internal.watch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.Operations;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns the changes of files into deployments, and tells why one was refused. One thread. */
final class Deployer {
    private static final Logger LOG = LoggerFactory.getLogger(Deployer.class);

    private final Path home;
    private final Target target;
    private final Authors authors;
    private final SeenFiles seen;
    private final SortedMap<Item, Refusal> refusals = new TreeMap<>();

    Deployer(Path home, Target target, Operations operations, SeenFiles seen) {
        this.home = home;
        this.target = target;
        this.authors = new Authors(operations);
        this.seen = seen;
    }

    /** A file that was saved just now is always deployed: that is how its user overrules others, or a quarantine. */
    void saved(Item item, Document document) {
        try {
            target.deploy(item, document);
            LOG.info("Deployed {}", item);
            clear(item);
        } catch (InputException e) {
            refuse(item, e);
        }
        seen.put(item, document.sha256());
    }

    /** A file that was there before: deployed only if it is news. */
    void found(Item item, Document document) {
        String hash = document.sha256();
        boolean inForce = target.deployed(item)
                .filter(deployed -> Arrays.equals(deployed.content(), document.content()))
                .isPresent();
        // Otherwise a start would bring back a version that was rolled back.
        boolean taken = item.kind().isVersioned() && seen.has(item, hash) && Files.notExists(item.errorFile(home));
        if (inForce || taken || (authors.isLastChangedByAnother(item) && !seen.hasChanged(item, hash))) {
            seen.put(item, hash);
            clear(item);
        } else {
            saved(item, document);
        }
    }

    void gone(Item item) {
        if (!authors.isLastChangedByAnother(item)) {
            try {
                if (target.remove(item)) {
                    LOG.info("Removed {}", item);
                }
            } catch (InputException e) {
                if (target.deployed(item).isPresent()) {
                    refuse(item, e);
                    return;
                }
            }
        }
        seen.remove(item);
        clear(item);
    }

    boolean isRefused(Item item) {
        return refusals.containsKey(item);
    }

    /** A refusal may be due to another deployment, such as a template of the same name, so any change may lift it. */
    boolean deservesAnotherTry(Item item) {
        Refusal refusal = refusals.get(item);
        return refusal != null && refusal.changes() != authors.changes();
    }

    /** Tries a refused file again, unless someone has deployed or removed its name since. */
    void retry(Item item, Document document) {
        Refusal refusal = refusals.get(item);
        if (refusal != null && authors.isChangedByAnotherSince(item, refusal.changes())) {
            clear(item);
        } else {
            saved(item, document);
        }
    }

    void refuse(Item item, InputException why) {
        String reason = Objects.requireNonNullElse(why.getMessage(), "");
        Refusal before = refusals.put(item, new Refusal(reason, authors.changes()));
        if (before != null && before.reason().equals(reason)) {
            return;
        }
        LOG.warn("Refused {}; what ran before runs on:\n{}", item, reason);
        try {
            // Not through a link that someone left in its place.
            Files.deleteIfExists(item.errorFile(home));
            Files.write(item.errorFile(home), (reason + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            LOG.warn("Cannot write {}: {}", item.errorFile(home), e.toString());
        }
    }

    List<Finding> findings() {
        return refusals.entrySet().stream()
                .map(refused -> new Finding(
                        Watcher.PART,
                        Level.DEGRADED,
                        refused.getKey() + " was refused: "
                                + refused.getValue()
                                        .reason()
                                        .lines()
                                        .findFirst()
                                        .orElse("")))
                .toList();
    }

    void clear(Item item) {
        refusals.remove(item);
        try {
            Files.deleteIfExists(item.errorFile(home));
        } catch (IOException e) {
            LOG.warn("Cannot delete {}: {}", item.errorFile(home), e.toString());
        }
    }

    private record Refusal(String reason, long changes) {}
}
