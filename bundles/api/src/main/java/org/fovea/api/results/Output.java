package org.fovea.api.results;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.IterationTrace;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** One thing that processing has to say. */
public sealed interface Output {
    String template();

    /**
     * An interim result or the ending of a situation.
     *
     * @param sequence counts the situation's results from 1
     * @param iteration the one just run; 0 if the situation never ran
     * @param partial whether the input ended within the frame
     * @param into the survivor, if merged
     * @param reason why it ended
     */
    record Result(
            String template,
            int situation,
            int sequence,
            Type type,
            int iteration,
            TimeFrame frame,
            boolean partial,
            Map<String, @Nullable Object> values,
            @Nullable Integer into,
            @Nullable String reason)
            implements Output {
        /** The same in every run on the same input. */
        public String id() {
            return template + "/" + situation + "/" + sequence;
        }

        /** Every situation gets exactly one of the types after the first. */
        public enum Type {
            INTERIM,
            FINAL,
            FALSE,
            MERGED,
            FAILED,
            UNFINISHED,
            /** An operator ended it. */
            CLOSED
        }
    }

    /**
     * An indication and what became of it.
     *
     * @param situation the one it started
     * @param joined the situations that it was added to, ascending
     * @param reason why it was ignored
     */
    record Classified(
            String template,
            Indication indication,
            Classification classification,
            @Nullable Integer situation,
            List<Integer> joined,
            @Nullable String reason)
            implements Output {
        /** One that both starts and joins is new. */
        public enum Classification {
            NEW,
            ADDITIONAL,
            DUPLICATE,
            IGNORED
        }
    }

    /** A request for a registration. It was granted if it collides with no one. */
    record Requested(String template, AreaRegistration request, List<Integer> collidesWith) implements Output {}

    /** A registration was released or handed over. */
    record Released(String template, AreaRegistry.Release release) implements Output {}

    /** A template's error in phase 1, 2 or 3. The run goes on. */
    record Problem(String template, int phase, long time, SourcePosition position, String problem) implements Output {
        public static Problem of(ScenarioTemplate template, int phase, long time, TemplateException error) {
            SourcePosition position = Objects.requireNonNullElse(
                    error.position(), SourcePosition.of(template.source().name()));
            return new Problem(template.name(), phase, time, position, error.problem());
        }

        public String message() {
            return position + ": " + problem;
        }
    }

    /** An iteration of a traced situation, ahead of its results. */
    record Traced(String template, AreaRegistration registration, IterationTrace trace) implements Output {}
}
