package org.fovea.host.internal;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;

/** One life of a server: claims the home, readies it, and runs Karaf on it until a signal or the shell ends that. */
final class Server {
    private Server() {}

    static int run(Installation installation, HomeFolder home, HttpOptions http, boolean standby) throws Exception {
        installation.refuseAsHome(home);
        FileChannel lock = standby ? home.await() : home.claim();
        try (lock) {
            Files.deleteIfExists(home.endpoints());
            Roles roles = Roles.of(home);
            if (roles.hasHttp() && standby) {
                http.awaitFree(home);
            } else if (roles.hasHttp()) {
                http.requireFree(home);
            }
            Settings.update(installation.etc(), home.etc());
            roles.apply(home);
            http.apply();
            OwnerKey.provide(home);
            String origin = String.join(
                    "\n",
                    installation.build(),
                    roles.names().toString(),
                    home.path().toRealPath().toString(),
                    "Java " + Runtime.version().feature());
            BundleCache cache = new BundleCache(home.data(), origin);
            cache.prepare();
            Karaf karaf = new Karaf(installation, home);
            return serve(karaf, new Supervisor(karaf, home, cache, http, roles), home, cache);
        }
    }

    private static int serve(Karaf karaf, Supervisor supervisor, HomeFolder home, BundleCache cache) throws Exception {
        CompletableFuture<Integer> ended = onSignal(supervisor::end);
        int status = Refusal.FAILED;
        try {
            boolean watched = watch(karaf, supervisor);
            status = stop(karaf, supervisor, home, cache) && watched ? 0 : Refusal.FAILED;
            return status;
        } finally {
            ended.complete(status);
        }
    }

    /** A signal calls the action, and the process then ends with the status that the caller puts in the result. */
    static CompletableFuture<Integer> onSignal(Runnable action) {
        CompletableFuture<Integer> ended = new CompletableFuture<>();
        Thread onSignal = new Thread(
                () -> {
                    action.run();
                    // Left to itself, Java would report the signal as a failure.
                    Runtime.getRuntime().halt(ended.join());
                },
                "fovea-shutdown");
        Runtime.getRuntime().addShutdownHook(onSignal);
        return ended;
    }

    private static boolean watch(Karaf karaf, Supervisor supervisor) {
        try {
            supervisor.watch(karaf.launch());
            return true;
        } catch (Exception e) {
            Main.report(e);
            return false;
        }
    }

    private static boolean stop(Karaf karaf, Supervisor supervisor, HomeFolder home, BundleCache cache)
            throws Exception {
        boolean stopped = karaf.stop();
        Files.deleteIfExists(home.endpoints());
        if (!stopped) {
            System.err.println("fovea: a bundle did not stop in time; see " + home.log());
        } else {
            if (supervisor.hasBooted()) {
                cache.stoppedCleanly();
            }
            System.out.println("Fovea has stopped.");
        }
        return stopped;
    }
}
