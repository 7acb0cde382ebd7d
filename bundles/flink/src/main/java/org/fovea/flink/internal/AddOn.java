package org.fovea.flink.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.flink.internal.protocol.FlinkSettings;
import org.osgi.framework.BundleContext;

/**
 * The jars that the distribution does not carry.
 *
 * @param job the job and its broker client, which a cluster is sent
 * @param runtime Flink itself
 */
record AddOn(List<Path> job, List<Path> runtime) {
    /** Throws an InputException that says how to add it. */
    static AddOn find(FlinkSettings settings, BundleContext context) {
        // OSGi writes 1.2.0-SNAPSHOT as 1.2.0.SNAPSHOT.
        String version = context.getBundle().getVersion().toString().replaceFirst("^(\\d+\\.\\d+\\.\\d+)\\.", "$1-");
        Path installation = Path.of(Stream.of("fovea.home", "karaf.home")
                .map(context::getProperty)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(""));
        String named = System.getenv("FOVEA_FLINK");
        Path usual = named == null || named.isEmpty() ? installation.resolve("lib/flink") : Path.of(named);
        Path folder = Objects.requireNonNullElse(settings.addOn(), usual).toAbsolutePath();
        String archive = "fovea-flink-add-on-" + version;
        if (!Files.isRegularFile(folder.resolve("job").resolve(archive + ".jar"))) {
            throw Refusal.of(
                    Files.isDirectory(folder.resolve("job"))
                            ? "the Flink add-on in " + folder + " is not that of version " + version
                            : "this needs the Flink add-on, which is not in " + folder,
                    "unpack " + archive + ".tar.gz in " + installation
                            + "; in a checkout, ./fovea builds it when first given --engine flink (docs/flink.md)");
        }
        return new AddOn(jars(folder.resolve("job")), jars(folder.resolve("runtime")));
    }

    private static List<Path> jars(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InputException.unreadable(folder, e);
        }
    }
}
