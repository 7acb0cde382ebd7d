package org.fovea.learning.internal.table;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.fovea.api.events.Notation;
import org.fovea.api.events.Tables;
import org.fovea.api.functions.Model;
import org.fovea.api.functions.Prediction;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.learning.LookupTable;
import org.fovea.api.learning.Parameters;
import org.fovea.api.learning.Setting;
import org.fovea.api.model.Instants;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.learning.internal.model.ModelFile;
import org.fovea.learning.internal.shared.Catalog;
import org.fovea.learning.internal.shared.Documents;
import org.fovea.learning.internal.shared.YamlSetting;
import org.fovea.yaml.Yaml;
import org.fovea.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** Turns a table's definition into a file that can be stored, and that into a model. */
public final class TableReader {
    public static final String CACHED = "table";
    public static final String UNCACHED = "uncached-table";
    static final int MOST_ROWS = 1_000_000;

    private static final List<String> COMMON = List.of("name", "source", "key", "cache", "every", "start");
    private static final String DEFINITION = "definition";
    private static final String FOLDER = "folder";

    private final Catalog<LookupTable> sources;
    private final Supplier<Tables> files;

    public TableReader(Catalog<LookupTable> sources, Supplier<Tables> files) {
        this.sources = sources;
        this.files = files;
    }

    /** Reads a definition and its source, a CSV file, or what this gave before. Throws an InputException. */
    public ModelFile capture(Document file, Path folder) {
        try {
            String name = file.name().toLowerCase(Locale.ROOT);
            if (name.endsWith(".json")) {
                return ModelFile.read(file);
            }
            if (name.endsWith(".yaml") || name.endsWith(".yml")) {
                return capture(Yaml.read(file), Documents.stem(file.name()), folder);
            }
            Knowledge.Table rows = CsvTable.rowsOf(files.get().read(file, List.of(), Notation.DETECTED));
            return cached(Documents.stem(file.name()), rows.columns().subList(0, 1), rows, file.name(), Map.of());
        } catch (IllegalArgumentException e) {
            throw new InputException(SourcePosition.of(file.name()), "bad-table", String.valueOf(e.getMessage()));
        }
    }

    /** A periodic table with the rows that its source has now. Throws an InputException. */
    public ModelFile reread(ModelFile table) {
        return capture(definition(table), table.name(), folder(table));
    }

    private ModelFile capture(YamlNode definition, String usualName, Path folder) {
        LookupTable.Query query = open(definition, folder);
        Setting settings = YamlSetting.of(definition);
        String name = settings.find("name").map(Setting::text).orElse(usualName);
        List<String> key =
                settings.require("key").items().stream().map(Setting::text).toList();
        Map<String, @Nullable Object> origin = new LinkedHashMap<>();
        origin.put(DEFINITION, definition.data());
        origin.put(FOLDER, folder.toAbsolutePath().toString());
        refreshOf(settings);
        return cache(settings).equals("none")
                ? ModelFile.of(name, 0, UNCACHED, key, origin)
                : cached(name, key, query.rows(), definition.position().file(), origin);
    }

    private static ModelFile cached(
            String name, List<String> key, Knowledge.Table rows, String file, Map<String, @Nullable Object> origin) {
        if (rows.rows().size() > MOST_ROWS) {
            throw new InputException(SourcePosition.of(file), "too-large", "a cached table may have a million rows");
        }
        new Rows(file, key, rows).requireDistinctKeys();
        Map<String, @Nullable Object> parameters = new LinkedHashMap<>(origin);
        parameters.put("columns", rows.columns());
        parameters.put("rows", rows.rows());
        return ModelFile.of(name, 0, CACHED, key, parameters);
    }

    /** A cached table never contacts its source here, whatever its file says. */
    public Model toModel(ModelFile table) {
        if (table.kind().equals(CACHED)) {
            List<List<@Nullable Object>> cells = table.parameters().get("rows").items().stream()
                    .<List<@Nullable Object>>map(
                            row -> row.items().stream().map(Parameters::data).toList())
                    .toList();
            Rows rows = new Rows(
                    table.name(),
                    table.features(),
                    new Knowledge.Table(table.parameters().get("columns").texts(), cells));
            return table.toModel(key -> Prediction.of(rows.find(key)), true);
        }
        LookupTable.Query query = open(definition(table), folder(table));
        return table.toModel(
                given -> {
                    List<?> key = Rows.parts(given);
                    try {
                        return Prediction.of(new Rows(table.name(), table.features(), query.rowsFor(key)).find(key));
                    } catch (InputException e) {
                        throw new TemplateException(e.summary());
                    }
                },
                false);
    }

    /** Empty unless it is a periodic table. */
    public static Optional<Refresh> refreshOf(ModelFile table) {
        return table.kind().equals(CACHED) && table.parameters().get(DEFINITION).isPresent()
                ? refreshOf(YamlSetting.of(definition(table)))
                : Optional.empty();
    }

    private static Optional<Refresh> refreshOf(Setting settings) {
        if (!cache(settings).equals("periodic")) {
            settings.find("every").or(() -> settings.find("start")).ifPresent(extra -> {
                throw extra.error("this needs cache: periodic");
            });
            return Optional.empty();
        }
        long start = settings.find("start")
                .map(time -> Instants.parse(time.text())
                        .orElseThrow(() -> time.error("expected Unix seconds or a time in ISO 8601")))
                .orElse(0L);
        return Optional.of(new Refresh(start, settings.require("every").millis()));
    }

    private static String cache(Setting settings) {
        return settings.find("cache")
                .map(mode -> mode.oneOf("none", "once", "periodic"))
                .orElse("once");
    }

    private LookupTable.Query open(YamlNode definition, Path folder) {
        YamlNode source = definition.require("source");
        return sources.require(source.text(), "source of tables", source.position())
                .open(new YamlSetting(definition, COMMON), folder);
    }

    private static YamlNode definition(ModelFile table) {
        return Yaml.of(table.parameters().get(DEFINITION).data(), table.name());
    }

    private static Path folder(ModelFile table) {
        return Path.of(table.parameters().get(FOLDER).text());
    }
}
