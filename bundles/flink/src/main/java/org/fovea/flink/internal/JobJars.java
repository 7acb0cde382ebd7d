package org.fovea.flink.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.fovea.api.source.Document;
import org.osgi.framework.Bundle;

/** Writes bundles out as a plain class path: one jar of each one's own files, and the libraries that it embeds. */
final class JobJars {
    private static final String SERVICES = "META-INF/services/";

    private final Path folder;
    private final Set<String> replaced;
    private final List<Path> jars = new ArrayList<>();
    private final Set<String> libraries = new HashSet<>();

    private JobJars(Path folder, Set<String> services) {
        this.folder = folder;
        this.replaced = services.stream().map(service -> SERVICES + service).collect(Collectors.toSet());
    }

    static List<Path> write(JobBundles bundles, Path folder) throws IOException {
        JobJars jars = new JobJars(folder, bundles.providers().keySet());
        jars.addProviders(bundles.providers());
        for (var revision : bundles.revisions()) {
            jars.add(revision.getBundle());
        }
        return List.copyOf(jars.jars);
    }

    private void addProviders(Map<String, List<String>> providers) throws IOException {
        try (ZipOutputStream jar = create("providers")) {
            for (Map.Entry<String, List<String>> service : providers.entrySet()) {
                jar.putNextEntry(new ZipEntry(SERVICES + service.getKey()));
                jar.write(String.join("\n", service.getValue()).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private void add(Bundle bundle) throws IOException {
        try (ZipOutputStream jar = create(bundle.getSymbolicName())) {
            Set<String> names = new HashSet<>(replaced);
            for (URL entry : Collections.list(bundle.findEntries("/", "*", true))) {
                String name = entry.getPath().substring(1);
                if (name.endsWith("/") || !names.add(name)) {
                    continue;
                }
                try (InputStream in = entry.openStream()) {
                    if (name.endsWith(".jar")) {
                        addLibrary(new Document(name.substring(name.lastIndexOf('/') + 1), in.readAllBytes()));
                    } else {
                        jar.putNextEntry(new ZipEntry(name));
                        in.transferTo(jar);
                    }
                }
            }
        }
    }

    private void addLibrary(Document library) throws IOException {
        if (libraries.add(library.sha256())) {
            Files.write(next(library.name()), library.content());
        }
    }

    private ZipOutputStream create(String name) throws IOException {
        ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(next(name + ".jar"))));
        jar.setLevel(Deflater.BEST_SPEED);
        return jar;
    }

    private Path next(String name) {
        Path jar = folder.resolve(jars.size() + "-" + name);
        jars.add(jar);
        return jar;
    }
}
