package org.fovea.replay.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.events.Recording;
import org.fovea.api.results.RunSummary;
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

    /** The bundles that build on the API, whoever made them, and those given by --bundle. Empty outside OSGi. */
    static Map<String, String> components() {
        Map<String, String> versions = new TreeMap<>();
        Bundle own = FrameworkUtil.getBundle(Provenance.class);
        if (own != null) {
            for (Bundle bundle : own.getBundleContext().getBundles()) {
                String imports = bundle.getHeaders().get("Import-Package");
                if ((imports != null && imports.contains("org.fovea.api"))
                        || bundle.getLocation().startsWith("plugin:")) {
                    versions.put(bundle.getSymbolicName(), bundle.getVersion().toString());
                }
            }
        }
        return versions;
    }

    static Map<String, String> hashes(Inputs inputs, Recording recording) {
        Map<String, String> hashes = inputs.hashes();
        hashes.putAll(recording.hashes());
        return hashes;
    }
}
