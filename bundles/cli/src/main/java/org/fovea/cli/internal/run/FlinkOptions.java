package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.TemplateOptions;
import picocli.CommandLine.Option;

/** The options of {@code --engine flink}. Each is named for the setting that it gives. */
public final class FlinkOptions {
    private static final String PREFIX = "--flink-";

    private final Map<String, String> settings = new TreeMap<>();

    @Option(
            names = PREFIX + "parallelism",
            paramLabel = "N",
            description = "The parallelism of the Flink job (default: 2).")
    void parallelism(String parallelism) {
        settings.put("parallelism", parallelism);
    }

    @Option(
            names = PREFIX + "rest",
            paramLabel = "URL",
            description = "A Flink cluster's REST address (default: a MiniCluster on this machine).")
    void rest(String url) {
        settings.put("rest", url);
    }

    @Option(
            names = PREFIX + "broker",
            paramLabel = "URL",
            description = "The ActiveMQ broker through which that cluster is fed.")
    void broker(String url) {
        settings.put("broker", url);
    }

    @Option(
            names = PREFIX + "config",
            paramLabel = "FILE",
            description = "Further settings for Flink, such as credentials.")
    void config(Path file) {
        settings.put("config", file.toAbsolutePath().toString());
    }

    /** The command line that gives the same. */
    public List<String> arguments() {
        return settings.entrySet().stream()
                .map(setting -> PREFIX + setting.getKey() + "=" + setting.getValue())
                .toList();
    }

    Map<String, String> settings(String engine) {
        if (!settings.isEmpty() && !engine.equals(TemplateOptions.FLINK)) {
            String option = PREFIX + settings.keySet().iterator().next();
            throw new InputException(SourcePosition.of(option), "bad-option", "this option needs --engine flink");
        }
        return settings;
    }
}
