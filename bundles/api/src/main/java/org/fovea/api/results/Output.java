package org.fovea.api.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.Indication;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.model.Times;
import org.fovea.api.processing.AreaRegistry;
import org.fovea.api.processing.DerivedEvent;
import org.fovea.api.processing.IterationTrace;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.api.template.ScenarioTemplate;
import org.jspecify.annotations.Nullable;

/** One thing that processing has to say. */
public sealed interface Output {
    /** The name of the template or program that it comes from. */
    String template();

    /**
     * An interim result or the ending of a situation.
     *
     * @param sequence counts the situation's results from 1
     * @param iteration the one just run; 0 if the situation never ran
     * @param partial whether the input ended within the frame
     * @param into the survivor, if merged
     * @param reason why it ended
     * @param origin on the first result of a situation that was split off or handed back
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
            @Nullable String reason,
            @Nullable Origin origin)
            implements Output {

        /** The fields of its line in the log, in order, which are also those that a watching template sees. */
        public Map<String, Object> fields() {
            Map<String, Object> fields = new LinkedHashMap<>();
            BiConsumer<String, @Nullable Object> add = (name, value) -> fields.compute(name, (same, none) -> value);
            add.accept("id", id());
            add.accept("template", template);
            add.accept("situation", situation);
            add.accept("type", type.name().toLowerCase(Locale.ROOT));
            add.accept("iteration", iteration);
            add.accept("start", frame.getStartTime());
            add.accept("end", frame.getEndTime());
            add.accept("partial", partial ? true : null);
            add.accept("values", values);
            add.accept("into", into);
            if (origin != null) {
                add.accept("splitFrom", origin.splitFrom());
                add.accept("resumed", origin.resumed() ? true : null);
                add.accept("since", Times.seconds(origin.since()));
            }
            // Only the endings that the template did not choose need explaining.
            add.accept("reason", type == Type.FAILED || type == Type.CLOSED ? reason : null);
            return fields;
        }

        /**
         * How a situation came to run, if not simply by an indication.
         *
         * @param since the start of its first frame
         * @param resumed whether it has the number of one that had ended
         */
        public record Origin(long since, @Nullable Integer splitFrom, boolean resumed) {}

        /** The same in every run on the same input. */
        public String id() {
            return template + "/" + situation + "/" + sequence;
        }

        /** A situation ends with one of the types after the first, and does so again each time it is resumed. */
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

    /**
     * A program's line.
     *
     * @param subject what it is counted and found by
     */
    record Logged(String template, Log log, String subject, long time, Map<String, @Nullable Object> fields)
            implements Output {}

    /** A template's error in phase 1, 2 or 3, or a program's. The run goes on. */
    record Problem(String template, int phase, long time, SourcePosition position, String problem) implements Output {
        /** In place of a phase, for a program. */
        public static final int PROGRAM = -1;

        public static Problem of(ScenarioTemplate template, int phase, long time, TemplateException error) {
            SourcePosition position = Objects.requireNonNullElse(
                    error.position(), SourcePosition.of(template.source().name()));
            return new Problem(template.name(), phase, time, position, error.problem());
        }

        public String message() {
            return position + ": " + problem;
        }
    }

    /** A program's warning. No log holds it. */
    record Warned(String template, Diagnostic warning) implements Output {}

    /** An event went to a derived stream that is watched. No log holds it. */
    record Derived(DerivedEvent event) implements Output {
        @Override
        public String template() {
            return event.writer();
        }
    }

    /** An iteration of a traced situation, ahead of its results. */
    record Traced(String template, AreaRegistration registration, IterationTrace trace) implements Output {}
}
