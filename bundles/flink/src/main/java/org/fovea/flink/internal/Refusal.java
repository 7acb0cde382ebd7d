package org.fovea.flink.internal;

import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Says that the engine cannot be used as things are set up. A server keeps the template until that is mended. */
final class Refusal {
    private Refusal() {}

    static InputException of(String why, @Nullable String remedy) {
        return new InputException(Diagnostic.error(SourcePosition.of("--engine flink"), "unknown-engine", why)
                .suggest(remedy));
    }
}
