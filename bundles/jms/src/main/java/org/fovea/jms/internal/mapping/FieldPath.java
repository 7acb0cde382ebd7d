package org.fovea.jms.internal.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The way to a field, such as {@code $.energy.phases[0]} or {@code @['flow rate']}. */
final class FieldPath {
    private static final Pattern STEP = Pattern.compile("\\.([^.\\[\\]{}*]+)|\\['([^']*)'\\]|\\[([0-9]{1,9})\\]");

    private final String text;
    private final List<Function<Json, @Nullable Json>> steps = new ArrayList<>();

    /** Throws an IllegalArgumentException that says what is wrong. */
    FieldPath(String text) {
        this.text = text;
        if (!looksLikeOne(text)) {
            throw new IllegalArgumentException("\"" + text + "\" is no field; write $." + text
                    + " for a field of the message, or $ for all of it");
        }
        Matcher step = STEP.matcher(text);
        for (int at = 1; at < text.length(); at = step.end()) {
            if (!step.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException(
                        "cannot read \"" + text.substring(at) + "\" in " + text + "; a step is .name, ['name'] or [0]");
            }
            if (step.group(3) != null) {
                int index = Integer.parseInt(step.group(3));
                steps.add(array -> index < array.items().size() ? array.items().get(index) : null);
            } else {
                String name = step.group(1) != null ? step.group(1) : step.group(2);
                steps.add(object -> object.fields().get(name));
            }
        }
    }

    static boolean looksLikeOne(String text) {
        return text.startsWith("$") || text.startsWith("@");
    }

    boolean startsAtItem() {
        return text.startsWith("@");
    }

    @Nullable
    Json find(Scope scope) {
        Json found = startsAtItem() ? scope.item() : scope.message();
        for (int i = 0; i < steps.size() && found != null; i++) {
            found = steps.get(i).apply(found);
        }
        return found;
    }

    Json require(Scope scope) throws Misfit {
        Json found = find(scope);
        if (found == null) {
            throw new Misfit("the message has no " + text);
        }
        return found;
    }

    Json scalar(Scope scope) throws Misfit {
        Json found = require(scope);
        if (found.isNull() || found.isObject() || found.isArray()) {
            throw new Misfit(text + " is neither a text nor a number");
        }
        return found;
    }

    @Override
    public String toString() {
        return text;
    }
}
