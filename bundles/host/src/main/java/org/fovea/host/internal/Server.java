package org.fovea.host.internal;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;

/** One life of a server: claims the home, readies it, and runs Karaf on it until a signal or the shell ends that. */
final class Server {
    private Server() {}

    static int run(Installation installation, HomeFolder home, HttpOptions http) throws Exception {
        if (Files.exists(home.path()) && Files.isSameFile(home.path(), installation.path())) {
            throw new Refusal(Refusal.BAD_INPUT, home.path() + " is the installation; a home is a folder of its own");
        }
        FileChannel lock = home.claim();
        try (lock) {
            Files.deleteIfExists(home.endpoints());
            http.requireFree(home);
            Settings.update(installation.etc(), home.etc());
            http.apply();
            OwnerKey.provide(home);
            String origin = String.join(
                    "\n",
                    installation.build(),
                    home.path().toRealPath().toString(),
                    "Java " + Runtime.version().feature());
            BundleCache cache = new BundleCache(home.data(), origin);
            cache.prepare();
            Karaf karaf = new Karaf(installation, home);
            return serve(karaf, new Supervisor(karaf, home, cache, http), home, cache);
        }
    }

    private static int serve(Karaf karaf, Supervisor supervisor, HomeFolder home, BundleCache cache) throws Exception {
        CompletableFuture<Integer> ended = new CompletableFuture<>();
        Thread onSignal = new Thread(
                () -> {
                    supervisor.end();
                    // Left to itself, Java would report the signal as a failure.
                    Runtime.getRuntime().halt(ended.join());
                },
                "fovea-shutdown");
        Runtime.getRuntime().addShutdownHook(onSignal);
        int status = Refusal.FAILED;
        try {
            boolean watched = watch(karaf, supervisor);
            status = stop(karaf, supervisor, home, cache) && watched ? 0 : Refusal.FAILED;
            return status;
        } finally {
            ended.complete(status);
        }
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
