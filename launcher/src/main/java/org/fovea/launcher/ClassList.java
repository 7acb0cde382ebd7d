package org.fovea.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.hooks.weaving.WeavingHook;
import org.osgi.framework.hooks.weaving.WovenClass;

/**
 * The classes that one run loaded from bundles, in order: a bundle's name and a class's name a line. Later runs load
 * them on a second core before they are needed. None is initialised that way, so no code of a bundle runs early.
 */
final class ClassList implements WeavingHook {
    private final Queue<String> lines = new ConcurrentLinkedQueue<>();

    @Override
    public void weave(WovenClass loaded) {
        lines.add(loaded.getBundleWiring().getBundle().getSymbolicName() + " " + loaded.getClassName());
    }

    void write(Path file) throws IOException {
        Files.write(file, lines);
    }

    static void preload(Path file, BundleContext context) {
        Map<String, Bundle> bundles = new HashMap<>();
        for (Bundle bundle : context.getBundles()) {
            bundles.put(bundle.getSymbolicName(), bundle);
        }
        Thread loader = new Thread("fovea-preload") {
            @Override
            public void run() {
                load(file, bundles);
            }
        };
        loader.setDaemon(true);
        loader.start();
    }

    private static void load(Path file, Map<String, Bundle> bundles) {
        try {
            for (String line : Files.readAllLines(file)) {
                int space = line.indexOf(' ');
                Bundle bundle = space < 0 ? null : bundles.get(line.substring(0, space));
                if (bundle != null) {
                    bundle.loadClass(line.substring(space + 1));
                }
            }
        } catch (IOException | ClassNotFoundException | LinkageError | IllegalStateException e) {
            // The command has ended, or the list is of no use. A class that is needed is loaded then.
            return;
        }
    }
}
