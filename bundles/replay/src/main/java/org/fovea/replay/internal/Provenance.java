package org.fovea.replay.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fovea.api.events.Recording;
import org.fovea.api.processing.Dependencies;
import org.fovea.api.program.CompiledProgram;
import org.fovea.api.results.Log;
import org.fovea.api.results.RunSummary;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.template.RuleTemplate;
import org.fovea.api.template.ScenarioTemplate;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** What a run was made of, so that it can be repeated. */
final class Provenance {
    private Provenance() {}

    static RunSummary.Program describe(
            CompiledProgram compiled, Map<Log, Map<String, Long>> lines, Dependencies dependencies) {
        return new RunSummary.Program(
                compiled.name(),
                compiled.kind(),
                compiled.program().parameters(),
                lines,
                dependencies.warnings(compiled));
    }

    /** One template, as deployed on each version of the knowledge. */
    static RunSummary.Template describe(List<ScenarioTemplate> deployments, List<Diagnostic> moreWarnings) {
        ScenarioTemplate template = deployments.get(0);
        List<RunSummary.Rule> rules = new ArrayList<>();
        for (RuleTemplate rule : template.rules()) {
            int place = rules.size();
            int compilations = deployments.stream()
                    .mapToInt(one -> one.rules().get(place).compilations())
                    .sum();
            rules.add(new RunSummary.Rule(rule.position(), rule.phase(), rule.engine(), rule.declined(), compilations));
        }
        return new RunSummary.Template(
                template.name(),
                template.parameters(),
                List.copyOf(rules),
                Stream.concat(template.warnings().stream(), moreWarnings.stream())
                        .toList());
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
