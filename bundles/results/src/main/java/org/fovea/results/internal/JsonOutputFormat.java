package org.fovea.results.internal;

import org.fovea.api.results.Output;
import org.fovea.api.results.OutputFormat;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Spells output with the same bytes as an output folder has. */
@Component
public final class JsonOutputFormat implements OutputFormat {
    @Override
    public @Nullable Line line(Output output) {
        LogLines.Line line = LogLines.of(output);
        return line == null ? null : new Line(line.log(), Json.spell(line.fields()));
    }
}
