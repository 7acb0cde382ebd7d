package org.fovea.host.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** {@code endpoints.json}: where a running server listens, by protocol. */
final class EndpointsFile {
    private static final int VERSION = 1;
    private static final JsonFactory JSON = new JsonFactory();

    private EndpointsFile() {}

    static void write(Path file, Map<String, URI> endpoints) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeNumberField("pid", ProcessHandle.current().pid());
            json.writeObjectFieldStart("endpoints");
            for (Map.Entry<String, URI> endpoint : endpoints.entrySet()) {
                json.writeStringField(endpoint.getKey(), endpoint.getValue().toString());
            }
        }
        Disk.replace(file, text + "\n");
    }

    /** Empty if there is no such file. */
    static Map<String, URI> read(Path file) throws IOException {
        Map<String, URI> endpoints = new TreeMap<>();
        if (Files.notExists(file)) {
            return endpoints;
        }
        try (JsonParser json = JSON.createParser(Files.readAllBytes(file))) {
            while (json.nextToken() != null) {
                if (json.hasToken(JsonToken.VALUE_STRING)
                        && json.getParsingContext().pathAsPointer().toString().startsWith("/endpoints/")) {
                    endpoints.put(json.currentName(), URI.create(json.getText()));
                }
            }
        }
        return endpoints;
    }
}
