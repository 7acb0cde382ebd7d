package org.fovea.fuseki.internal;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one part of the knowledge equal to one dataset. One thread refreshes it; any may ask how it is doing. */
final class Mirror implements HealthCheck {
    private static final Logger LOG = LoggerFactory.getLogger(Mirror.class);

    /** What was last deployed, and what the runtime made of it. */
    private record Deployed(String sha256, Deployments.Part part) {}

    private final String name;
    private final String partName;
    private final KnowledgeClient.Dataset dataset;
    private final Deployments deployments;
    private @Nullable Deployed deployed;
    private volatile Finding finding;

    Mirror(String name, KnowledgeClient.Dataset dataset, Deployments deployments) {
        this.name = name;
        this.partName = name + ".ttl";
        this.dataset = dataset;
        this.deployments = deployments;
        this.finding = new Finding(name, Level.DEGRADED, dataset.name() + " has not answered yet");
    }

    @Override
    public List<Finding> check() {
        return List.of(finding);
    }

    KnowledgeClient.Dataset dataset() {
        return dataset;
    }

    /** Whether the part now equals the dataset that the supplier fetches. */
    boolean refresh(Supplier<Document> fetch) {
        try {
            return deploy(fetch.get());
        } catch (InputException e) {
            return fail("cannot be read: " + why(e));
        } catch (UnavailableException e) {
            return fail("cannot be deployed now: " + e.getMessage());
        } catch (CancellationException e) {
            return false;
        } catch (RuntimeException | OutOfMemoryError e) {
            LOG.debug("Copying {} failed", dataset.name(), e);
            return fail("cannot be copied: " + e.getClass().getSimpleName());
        }
    }

    static String why(InputException fault) {
        return fault.diagnostics().stream()
                .limit(3)
                .map(found -> found.message() + (found.suggestion() == null ? "" : " (" + found.suggestion() + ")"))
                .collect(Collectors.joining("; "));
    }

    private boolean deploy(Document copy) {
        String sha256 = copy.sha256();
        // Someone may have removed or replaced the part by hand.
        if (deployed == null
                || !deployed.sha256().equals(sha256)
                || !deployments.knowledgeParts().contains(deployed.part())) {
            try {
                deployed = new Deployed(sha256, deployments.putKnowledge(new Document(partName, copy.content()), name));
            } catch (InputException e) {
                return fail("holds data that was refused: " + why(e));
            }
        }
        report(Level.OK, partName + " is in step with " + dataset.name());
        return true;
    }

    private boolean fail(String problem) {
        report(Level.DEGRADED, dataset.name() + " " + problem + fallback());
        return false;
    }

    private String fallback() {
        try {
            return deployments.knowledgeParts().stream()
                            .anyMatch(part -> part.name().equals(partName))
                    ? "; working with the stored copy"
                    : "; there is no copy yet";
        } catch (UnavailableException e) {
            return "";
        }
    }

    private void report(Level level, String message) {
        Finding news = new Finding(name, level, message);
        if (!news.equals(finding) && level == Level.OK) {
            LOG.info("{}", message);
        } else if (!news.equals(finding)) {
            LOG.warn("{}", message);
        }
        finding = news;
    }
}
