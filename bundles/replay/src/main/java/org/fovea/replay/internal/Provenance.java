package org.fovea.replay.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.events.Recording;
import org.fovea.api.replay.ReplayRequest;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.InputException;
import org.fovea.api.template.ScenarioTemplate;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** What a run was made of, so that it can be repeated. */
final class Provenance {
    private Provenance() {}

    static RunSummary.Template describe(ScenarioTemplate template) {
        List<RunSummary.Rule> rules = template.rules().stream()
                .map(rule -> new RunSummary.Rule(
                        rule.position(), rule.phase(), rule.engine(), rule.declined(), rule.compilations()))
                .toList();
        return new RunSummary.Template(template.name(), template.parameters(), rules, template.warnings());
    }

    /** The bundles that build on the API, whoever made them. Empty outside OSGi. */
    static Map<String, String> components() {
        Map<String, String> versions = new TreeMap<>();
        Bundle own = FrameworkUtil.getBundle(Provenance.class);
        if (own != null) {
            for (Bundle bundle : own.getBundleContext().getBundles()) {
                String imports = bundle.getHeaders().get("Import-Package");
                if (imports != null && imports.contains("org.fovea.api")) {
                    versions.put(bundle.getSymbolicName(), bundle.getVersion().toString());
                }
            }
        }
        return versions;
    }

    static Map<String, String> hashes(ReplayRequest request, Recording recording) {
        Map<String, String> hashes = new LinkedHashMap<>();
        // A pipe cannot be read a second time.
        Stream.concat(request.templates().stream(), request.knowledge().stream())
                .filter(Files::isRegularFile)
                .forEach(file -> hashes.put(file.toString(), sha256(file)));
        hashes.putAll(recording.hashes());
        return hashes;
    }

    private static String sha256(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new DigestInputStream(bytes, digest).transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest());
        } catch (IOException e) {
            throw InputException.unreadable(file, e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
