package org.fovea.jms.internal.mapping;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.json.JsonFaults;

/** Reads a mapping file: JSON, which may have comments and trailing commas. */
final class MappingReader {
    private static final String VERSION = "1";
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(30).build())
            .build();

    private final SourceFile file;

    MappingReader(SourceFile file) {
        this.file = file;
    }

    Mapping read() {
        Section root = new Section(file, parse(), "the file");
        Json version = root.require("version");
        if (!version.text().equals(VERSION)) {
            throw root.error(version, "this release reads only version " + VERSION);
        }
        root.allowOnly(List.of("version", "devices"));
        Json devices = root.require("devices");
        if (!devices.isArray()) {
            throw root.error(devices, "\"devices\" must be a list in [ ]");
        }
        List<DeviceRule> rules = new ArrayList<>();
        List<Diagnostic> mistakes = new ArrayList<>();
        Set<String> filters = new HashSet<>();
        for (Json device : devices.items()) {
            try {
                DeviceRule rule = new RuleReader(new Section(file, device, "a device")).read();
                if (!filters.add(rule.topic().filter())) {
                    throw root.error(device, "an earlier device has the same topic; use \"values\" for several");
                }
                rules.add(rule);
            } catch (InputException e) {
                mistakes.addAll(e.diagnostics());
            }
        }
        if (!mistakes.isEmpty()) {
            throw new InputException(mistakes);
        }
        return new Mapping(rules);
    }

    private Json parse() {
        try (JsonParser parser = JSON.createParser(file.text())) {
            if (parser.nextToken() == null) {
                throw syntax(0, "the file is empty");
            }
            Json root = Json.read(parser);
            if (parser.nextToken() != null) {
                throw syntax(parser.currentTokenLocation().getCharOffset(), "there is more after the closing brace");
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw syntax(at == null ? 0 : at.getCharOffset(), JsonFaults.cause(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private InputException syntax(long offset, String message) {
        int within = (int) Math.max(0, Math.min(offset, file.text().length()));
        return new InputException(file.positionAt(within), Section.CODE, message);
    }
}
