package org.fovea.itests.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/** One of our bundles as the distribution has it, so that a new bundle is under the rules without being listed. */
record ShippedBundle(String name, Path jar, Attributes manifest, JavaClasses classes) {
    static final String VERSION = System.getProperty("fovea.version");
    static final Path HOME = Path.of(System.getProperty("fovea.distribution"));
    static final Path SOURCES = Path.of(System.getProperty("fovea.root"), "bundles");
    static final List<ShippedBundle> ALL = readAll();

    boolean isApi() {
        return name.equals("api");
    }

    boolean isScenario() {
        return Files.isDirectory(SOURCES.resolve("scenarios").resolve(name));
    }

    String header(String header) {
        return Objects.requireNonNullElse(manifest.getValue(header), "");
    }

    @Override
    public String toString() {
        return name;
    }

    private static List<ShippedBundle> readAll() {
        try {
            String features = Files.readString(HOME.resolve(
                    "system/org/fovea/fovea-features/%s/fovea-features-%1$s-features.xml".formatted(VERSION)));
            return Pattern.compile("<bundle[^>]*>mvn:org.fovea/fovea-([^/]+)/")
                    .matcher(features)
                    .results()
                    .map(bundle -> bundle.group(1))
                    .distinct()
                    .map(name -> read(name, VERSION))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ShippedBundle read(String name, String version) {
        Path path = HOME.resolve("system/org/fovea/fovea-%s/%s/fovea-%1$s-%2$s.jar".formatted(name, version));
        try (JarFile jar = new JarFile(path.toFile())) {
            return new ShippedBundle(
                    name, path, jar.getManifest().getMainAttributes(), new ClassFileImporter().importJar(jar));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
