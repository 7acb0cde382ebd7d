package org.fovea.jms.internal.mapping;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** An object in the mapping file, which reports mistakes at their place. */
final class Section {
    static final String CODE = "bad-mapping";

    private final SourceFile file;
    private final Json object;
    private final String what;

    Section(SourceFile file, Json object, String what) {
        this.file = file;
        this.object = object;
        this.what = what;
        if (!object.isObject()) {
            throw error(what + " must be an object in { }");
        }
    }

    void allowOnly(List<String> keys) {
        object.fields().forEach((key, value) -> {
            if (!keys.contains(key)) {
                String hint = Objects.requireNonNullElse(
                        Spelling.didYouMean(key, keys), "the keys are " + String.join(", ", keys));
                throw error(value, "\"" + key + "\" is not a key of " + what + "; " + hint);
            }
        });
    }

    boolean has(String key) {
        return object.fields().containsKey(key);
    }

    Json require(String key) {
        Json value = object.fields().get(key);
        if (value == null) {
            throw error(what + " needs \"" + key + "\"");
        }
        return value;
    }

    /** Reads a text with a parser that throws an IllegalArgumentException for a faulty one. */
    <T> T required(String key, Function<String, T> parser) {
        return parse(key, require(key), parser);
    }

    <T> @Nullable T optional(String key, Function<String, T> parser) {
        return has(key) ? required(key, parser) : null;
    }

    <T> T parse(String key, Json value, Function<String, T> parser) {
        if (!value.isText() || value.text().isBlank()) {
            throw error(value, "\"" + key + "\" must be a text in quotes, and not an empty one");
        }
        try {
            return parser.apply(value.text().strip());
        } catch (IllegalArgumentException e) {
            throw error(value, String.valueOf(e.getMessage()));
        }
    }

    InputException error(String message) {
        return error(object, message);
    }

    InputException error(Json at, String message) {
        return new InputException(file.positionAt(at.offset()), CODE, message);
    }
}
