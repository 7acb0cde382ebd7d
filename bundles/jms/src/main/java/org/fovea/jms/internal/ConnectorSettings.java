package org.fovea.jms.internal;

import java.util.Map;
import org.fovea.api.live.Topics;
import org.fovea.api.results.Log;
import org.fovea.support.SettingValues;
import org.jspecify.annotations.Nullable;

/**
 * The settings of the PID {@code org.fovea.jms}.
 *
 * @param url null for the embedded broker
 * @param eventsQueue an external broker's queue to read in place of the topics
 */
record ConnectorSettings(
        boolean enabled,
        @Nullable String url,
        @Nullable String user,
        @Nullable String password,
        @Nullable String trustStore,
        @Nullable String trustStorePassword,
        String clientId,
        String eventsTopic,
        @Nullable String eventsQueue,
        String resultsTopic,
        String indicationsTopic) {
    static final String PID = "org.fovea.jms";
    static final ConnectorSettings DEFAULTS = of(Map.of());

    /** Throws an IllegalArgumentException that names the setting at fault. */
    static ConnectorSettings of(Map<String, ?> properties) {
        SettingValues values = new SettingValues(properties);
        ConnectorSettings settings = new ConnectorSettings(
                values.flag("enabled", true),
                values.text("url"),
                values.text("user"),
                values.text("password"),
                values.text("tls.truststore"),
                values.text("tls.password"),
                values.text("client.id", "fovea"),
                topic(values, "events.topic", Topics.EVENTS),
                values.text("events.queue"),
                topic(values, "results.topic", Topics.RESULTS),
                topic(values, "indications.topic", Topics.INDICATIONS));
        values.refuseUnknownKeys();
        if (settings.url != null && !settings.url.matches("(tcp|ssl|nio|nio\\+ssl)://\\S+|failover:\\S+")) {
            throw new IllegalArgumentException("url must be like tcp://HOST:PORT, ssl://HOST:PORT or failover:(...)");
        }
        if (settings.isForEvents(settings.resultsTopic) || settings.isForEvents(settings.indicationsTopic)) {
            throw new IllegalArgumentException("results.topic and indications.topic must lie outside events.topic");
        }
        return settings;
    }

    private static String topic(SettingValues values, String key, String usual) {
        return topic(key, values.text(key, usual), usual);
    }

    static String topic(String key, String name, String usual) {
        if (!name.matches("[^\\s/*>+#,?:]*[^\\s/*>+#,?:.]")) {
            throw new IllegalArgumentException(key + " must name one topic, like " + usual + ", not \"" + name + "\"");
        }
        return name;
    }

    /** Whether a topic is the one for events or lies below it. */
    boolean isForEvents(String topic) {
        return topic.startsWith(eventsTopic)
                && (topic.length() == eventsTopic.length() || topic.charAt(eventsTopic.length()) == '.');
    }

    boolean isForOutput(String topic) {
        return topic.equals(resultsTopic) || topic.equals(indicationsTopic);
    }

    String topicFor(Log log) {
        return log == Log.RESULTS ? resultsTopic : indicationsTopic;
    }

    /** Without the passwords. */
    @Override
    public String toString() {
        return PID;
    }
}
