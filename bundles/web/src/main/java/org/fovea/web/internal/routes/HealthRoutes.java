package org.fovea.web.internal.routes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.fovea.api.http.Access;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.UnavailableException;
import org.fovea.web.internal.http.Json;
import org.fovea.web.internal.http.JsonTree;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether the server is ready, and the description of its API. */
public final class HealthRoutes {
    private static final Logger LOG = LoggerFactory.getLogger(HealthRoutes.class);

    private final Services services;
    private final List<String> expected;

    /** The server is not ready before each expected part has a finding. */
    public HealthRoutes(Services services, List<String> expected) {
        this.services = services;
        this.expected = expected;
    }

    public List<Route> routes() {
        return List.of(
                // Probes add parameters to get past caches.
                Route.of("GET", "/health", Access.PUBLIC, exchange -> health(), Route.ANY_PARAMETER),
                Route.of("GET", "/api/openapi.json", Access.ANY, exchange -> description()));
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        services.checks().forEach(check -> findings.addAll(ask(check)));
        List<String> missing = new ArrayList<>(services.missing());
        expected.stream()
                .filter(part ->
                        findings.stream().noneMatch(finding -> finding.part().equals(part)))
                .forEach(missing::add);
        if (!missing.isEmpty()) {
            findings.add(new Finding("http", Level.DOWN, "waiting for " + String.join(", ", missing)));
        }
        findings.sort(Comparator.comparing(Finding::part));
        return findings;
    }

    static Level worst(List<Finding> findings) {
        return findings.stream()
                .map(Finding::level)
                .max(Comparator.naturalOrder())
                .orElse(Level.OK);
    }

    private Reply health() {
        List<Finding> findings = findings();
        Level status = worst(findings);
        List<Json> checks = findings.stream()
                .map(finding -> new Json()
                        .with("part", finding.part())
                        .with("status", finding.level())
                        .with("message", finding.message()))
                .toList();
        Json body = new Json().with("status", status).with("checks", checks);
        return status == Level.DOWN ? Reply.json(503, body).header("Retry-After", "1") : Reply.json(200, body);
    }

    private static List<Finding> ask(HealthCheck check) {
        String part = check.getClass().getSimpleName();
        try {
            return check.check();
        } catch (UnavailableException e) {
            return List.of(new Finding(part, Level.DOWN, String.valueOf(e.getMessage())));
        } catch (RuntimeException e) {
            LOG.warn("A health check failed", e);
            return List.of(new Finding(part, Level.DEGRADED, "this check failed; the server's log has the cause"));
        }
    }

    private Reply description() {
        try (InputStream in = Objects.requireNonNull(HealthRoutes.class.getResourceAsStream("openapi.json"))) {
            return Reply.json(200, services.extensions().describe(JsonTree.read(in.readAllBytes())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
