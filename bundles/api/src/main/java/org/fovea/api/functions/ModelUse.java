package org.fovea.api.functions;

import java.util.Optional;
import java.util.Set;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/**
 * A place where a template or program names a model or table.
 *
 * @param phase of the template; 0 in a program
 * @param features how many it passes; 0 if only running tells
 */
public record ModelUse(String name, int phase, int features, SourcePosition position) {
    /** The code of the mistake that a server answers by waiting. */
    public static final String UNKNOWN = "unknown-model";

    private static final String UNCACHED = "uncached-in-phase-1";
    private static final String FEATURES = "model-features";

    /** The codes of the mistakes that no waiting mends. */
    public static final Set<String> MISFITS = Set.of(UNCACHED, FEATURES);

    /** What keeps this place from using the version in force. */
    public Optional<Diagnostic> mistake(@Nullable Model model) {
        if (model == null) {
            return Optional.of(Diagnostic.error(position, UNKNOWN, missing(name))
                    .suggest("give its file with --model or --table, or deploy it to the server"));
        }
        if (phase == 1 && !model.isPure()) {
            return Optional.of(Diagnostic.error(position, UNCACHED, uncached(name))
                    .suggest("give it a cache, or look it up in phase 3"));
        }
        return features == 0 || features == model.features().size()
                ? Optional.empty()
                : Optional.of(Diagnostic.error(position, FEATURES, misfit(model, features)));
    }

    static String missing(String name) {
        return "there is no model or table \"" + name + "\"";
    }

    static String uncached(String name) {
        return "the table \"" + name + "\" has no cache, so phase 1 cannot read it";
    }

    static String misfit(Model model, int given) {
        return "the model \"" + model.name() + "\" takes " + String.join(", ", model.features()) + ", but was given "
                + (given == 1 ? "1 value" : given + " values");
    }
}
