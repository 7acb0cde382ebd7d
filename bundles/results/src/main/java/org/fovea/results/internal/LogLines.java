package org.fovea.results.internal;

import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Times;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.results.Log;
import org.fovea.api.results.Output;
import org.jspecify.annotations.Nullable;

/** The fields of the logs' lines. */
final class LogLines {

    record Line(Log log, Fields fields) {}

    private LogLines() {}

    /** Null for output that no log holds. */
    static @Nullable Line of(Output output) {
        if (output instanceof Output.Result result) {
            return new Line(Log.RESULTS, fields(result));
        }
        if (output instanceof Output.Classified classified) {
            return new Line(Log.INDICATIONS, fields(classified));
        }
        if (output instanceof Output.Requested requested) {
            return new Line(
                    Log.REGISTRATIONS,
                    fields(output, requested.request())
                            .with("focus", requested.request().focus())
                            .with("granted", requested.collidesWith().isEmpty())
                            .with("collidesWith", requested.collidesWith()));
        }
        if (output instanceof Output.Released released) {
            AreaRegistry.Release release = released.release();
            return new Line(
                    Log.RELEASES,
                    fields(output, release.registration())
                            .with("owner", release.owner())
                            .with("reason", release.reason()));
        }
        if (output instanceof Output.Logged line) {
            Fields fields = new Fields().with("program", line.template()).with("time", Times.seconds(line.time()));
            line.fields().forEach(fields::withAny);
            return new Line(line.log(), fields);
        }
        return null;
    }

    private static Fields fields(Output.Result result) {
        Fields fields = new Fields();
        result.fields().forEach(fields::with);
        return fields;
    }

    private static Fields fields(Output.Classified classified) {
        return new Fields()
                .with("template", classified.template())
                .with("time", classified.indication().getTime())
                .with("nodes", classified.indication().nodes())
                .with("classification", classified.classification())
                .with("situation", classified.situation())
                .with("joined", classified.joined().isEmpty() ? null : classified.joined())
                .with("reason", classified.reason());
    }

    private static Fields fields(Output output, AreaRegistration registration) {
        return new Fields()
                .with("template", output.template())
                .with("situation", registration.situation())
                .with("iteration", registration.iteration())
                .with(registration.frame())
                .with("locked", registration.locked());
    }
}
