package org.fovea.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a list of bundles that the build derives from the Karaf features: one {@code mvn:} URL a line. */
final class BundleList {
    /** What every command gets. */
    static final String CORE = "bundles.list";

    /** What the commands on a server's home need. */
    static final String HOME = "home-bundles.list";

    /** What {@code --cluster} needs. */
    static final String CLUSTER = "cluster-bundles.list";

    private static final String SCHEME = "mvn:";

    private BundleList() {}

    /** The jars in the distribution's repository, in the order of the list. */
    static List<Path> read(Path home, String name) throws LaunchException {
        Path list = home.resolve("lib/fovea").resolve(name);
        List<String> lines;
        try {
            lines = Files.readAllLines(list);
        } catch (IOException e) {
            throw damaged("cannot read " + list);
        }
        List<Path> jars = new ArrayList<>();
        for (String line : lines) {
            Path jar = locate(home.resolve("system"), line);
            if (!Files.isReadable(jar)) {
                throw damaged("cannot read " + jar);
            }
            jars.add(jar);
        }
        return jars;
    }

    private static Path locate(Path repository, String url) throws LaunchException {
        String[] parts = url.split("/", -1);
        if (!url.startsWith(SCHEME) || parts.length != 3) {
            throw damaged("the list of bundles has '" + url + "' where mvn:GROUP/ARTIFACT/VERSION belongs");
        }
        return repository
                .resolve(parts[0].substring(SCHEME.length()).replace('.', '/'))
                .resolve(parts[1])
                .resolve(parts[2])
                .resolve(parts[1] + "-" + parts[2] + ".jar");
    }

    private static LaunchException damaged(String why) {
        return new LaunchException("the installation is damaged: " + why);
    }
}
