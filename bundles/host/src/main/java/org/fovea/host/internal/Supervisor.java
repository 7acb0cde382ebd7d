package org.fovea.host.internal;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.fovea.host.internal.ServerStatus.Finding;
import org.osgi.framework.AllServiceListener;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.SynchronousBundleListener;

/** Follows a running Karaf: says when it is ready, and keeps endpoints.json and the copy of its cache current. */
final class Supervisor {
    private static final long TICK_MILLIS = 200;
    /** Bundles that have not changed for this long are not in the middle of a deployment. */
    private static final Duration SETTLED = Duration.ofSeconds(2);
    /** After this long without a change of bundles, a server that is not ready says why. */
    private static final Duration OVERDUE = Duration.ofSeconds(15);
    /** Resolving the features changes no bundle, and is slow on a busy machine. */
    private static final Duration BOOT_OVERDUE = Duration.ofSeconds(60);

    private final Karaf karaf;
    private final HomeFolder home;
    private final BundleCache cache;
    private final HttpOptions http;
    private final Roles roles;
    private final Semaphore wake = new Semaphore(0);
    private final AtomicLong lastChange = new AtomicLong(System.nanoTime());
    private volatile boolean ending;
    private Map<String, URI> written = Map.of();
    private long kept;
    private boolean booted;
    private boolean announced;
    private boolean complained;

    Supervisor(Karaf karaf, HomeFolder home, BundleCache cache, HttpOptions http, Roles roles) {
        this.karaf = karaf;
        this.home = home;
        this.cache = cache;
        this.http = http;
        this.roles = roles;
    }

    /** Any thread. */
    void end() {
        ending = true;
        wake.release();
    }

    boolean hasBooted() {
        return booted;
    }

    /** Returns when it is told to end, or Karaf stops by itself. */
    void watch(BundleContext context)
            throws IOException, InterruptedException, InvalidSyntaxException, ReflectiveOperationException {
        context.addBundleListener((SynchronousBundleListener) event -> lastChange.set(System.nanoTime()));
        context.addServiceListener(
                (AllServiceListener) event -> wake.release(), "(objectClass=" + ServerStatus.ENDPOINT + ")");
        karaf.startStoppedParts();
        ServerStatus status = new ServerStatus(context);
        while (!ending && karaf.isRunning()) {
            try {
                look(status);
            } catch (IllegalStateException e) {
                if (karaf.isRunning()) {
                    throw e;
                }
            }
            if (wake.tryAcquire(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
                wake.drainPermits();
            }
        }
        if (!ending && !booted) {
            throw new Refusal(Refusal.FAILED, "Karaf could not boot; " + home.log() + "/karaf.log says why");
        }
    }

    private void look(ServerStatus status) throws IOException, ReflectiveOperationException {
        Map<String, URI> endpoints = status.endpoints();
        booted = booted || (status.hasBootFeatures() && karaf.hasStartedItsBundles());
        long change = lastChange.get();
        Duration quiet = Duration.ofNanos(System.nanoTime() - change);
        try {
            if (!endpoints.equals(written)) {
                written = endpoints;
                EndpointsFile.write(home.endpoints(), endpoints);
            }
            if (booted && kept != change && quiet.compareTo(SETTLED) > 0) {
                kept = change;
                if (!cache.keep()) {
                    lastChange.set(System.nanoTime());
                }
            }
        } catch (IOException e) {
            // A full disk, or a bundle that was removed during the copy, is no reason to stop serving.
            System.err.println("fovea: cannot update the home's working files: " + e.getMessage());
        }
        if (!announced) {
            announce(status.findings(roles), endpoints, quiet);
        }
    }

    private void announce(List<Finding> findings, Map<String, URI> endpoints, Duration quiet) throws IOException {
        boolean listening = !roles.hasHttp() || endpoints.containsKey(ServerStatus.HTTP);
        boolean overdue = quiet.compareTo(booted ? OVERDUE : BOOT_OVERDUE) > 0;
        if (booted
                && listening
                && (endpoints.containsKey(ServerStatus.SHELL) || overdue)
                && findings.stream().noneMatch(finding -> finding.level().equals("DOWN"))) {
            announced = true;
            System.out.print(Announcement.ready(home, endpoints, findings));
        } else if (overdue && !complained) {
            complained = true;
            if (booted && !listening) {
                // Another process may have taken the port since the start began.
                http.requireFree(home);
            }
            System.err.print(Announcement.overdue(home, booted, findings));
        }
    }
}
