package org.fovea.fuseki.internal;

import java.time.Duration;
import java.util.Map;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.model.Times;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.support.SettingValues;

/** One configuration. What is not about polling is left to the client. */
record Settings(KnowledgeServer server, Duration interval) {
    static final String PID = "org.fovea.fuseki";

    /** Throws an InputException that names the setting. */
    static Settings of(Map<String, Object> configuration) {
        Map<String, String> values = SettingValues.own(configuration);
        String url = values.remove("url");
        if (url == null) {
            throw faulty("url is missing");
        }
        String interval = values.remove("interval");
        return new Settings(
                new KnowledgeServer(url, values),
                Times.duration(interval == null ? "1m" : interval.strip())
                        .filter(duration -> !duration.isZero())
                        .orElseThrow(() -> faulty("interval must be a duration such as 30s or 5m")));
    }

    /** It follows the configuration's file and not the URL, so that a dataset that moves replaces its old copy. */
    static String nameOf(Map<String, Object> configuration) {
        String pid = String.valueOf(configuration.getOrDefault("service.pid", PID));
        String alias = pid.substring(pid.lastIndexOf(PID) + PID.length()).replaceFirst("^[~.]", "");
        return alias.isEmpty() ? "fuseki" : "fuseki-" + alias.replaceAll("[^\\p{L}\\p{N}._-]", "_");
    }

    private static InputException faulty(String problem) {
        return new InputException(SourcePosition.of(PID), "bad-setting", problem);
    }
}
