package org.fovea.api.processing;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Shows a watchdog whose code is running, without the model reading a clock. Any thread. */
public final class Activity {
    private final AtomicReference<Step> step = new AtomicReference<>(new Step(null));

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
