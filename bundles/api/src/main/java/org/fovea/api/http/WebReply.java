package org.fovea.api.http;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An answer.
 *
 * @param body null for none, bytes to be sent as they are, or else a value to be written as JSON
 */
public record WebReply(
        int status, Map<String, String> headers, @Nullable Object body) {
    public static WebReply noContent() {
        return new WebReply(204, Map.of(), null);
    }

    /** The value is made of maps, collections, texts, numbers, Booleans, instants, diagnostics and enums (in lower case). */
    public static WebReply json(int status, Object value) {
        return new WebReply(status, Map.of(), value);
    }

    public static WebReply bytes(int status, String type, byte[] body) {
        return new WebReply(status, Map.of("Content-Type", type), body);
    }

    /** The type is given without a character set. */
    public static WebReply text(int status, String type, String body) {
        return bytes(status, type + "; charset=utf-8", body.getBytes(StandardCharsets.UTF_8));
    }

    public WebReply header(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(name, value);
        return new WebReply(status, more, body);
    }
}
