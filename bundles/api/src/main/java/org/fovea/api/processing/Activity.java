package org.fovea.api.processing;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Shows a watchdog whose code is running, without the model reading a clock. Any thread. */
public final class Activity {
    private static final String PROGRAM = "program:";

    private final AtomicReference<Step> step = new AtomicReference<>(new Step(null));

    /** What stands for a program where a template's name would. */
    public static String ofProgram(String name) {
        return PROGRAM + name;
    }

    /** The inverse of {@link #ofProgram}; null for a template. */
    public static @Nullable String program(String worker) {
        return worker.startsWith(PROGRAM) ? worker.substring(PROGRAM.length()) : null;
    }

    /** Each piece of a template's work begins with this, and the runtime's own with null. */
    public void begin(@Nullable String template) {
        step.setRelease(new Step(template));
    }

    /** The same object until the next piece begins. */
    public Step current() {
        return Objects.requireNonNull(step.get());
    }

    /** One piece of work. Equal only to itself. */
    public static final class Step {
        private final @Nullable String template;

        private Step(@Nullable String template) {
            this.template = template;
        }

        public @Nullable String template() {
            return template;
        }
    }
}
