package org.fovea.desk.internal.channels;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.live.TopicPublishers;
import org.fovea.desk.internal.actions.Action;
import org.fovea.support.SettingValues;
import org.jspecify.annotations.Nullable;

/** The channels that are set up now, by name. Any thread. */
public final class Channels implements AutoCloseable {
    public static final String PID = "org.fovea.rules.channel";
    public static final String INBOX = "inbox";
    public static final String LOG = "log";

    private final Path home;
    private final HttpPoster poster;
    private final Supplier<@Nullable TopicPublishers> connectors;
    private final Map<String, SetUp> channels = new ConcurrentSkipListMap<>();
    private final Map<String, String> faults = new ConcurrentSkipListMap<>();
    private volatile Consumer<String> listener = name -> {};

    /** No applications stand for all. */
    private record SetUp(String kind, Channel channel, List<String> applications) {
        boolean isOpenTo(String application) {
            return applications.isEmpty() || applications.contains(application);
        }
    }

    /** The supplier gives null while there is no JMS connector. */
    public Channels(Path home, HttpPoster poster, Supplier<@Nullable TopicPublishers> connectors) {
        this.home = home;
        this.poster = poster;
        this.connectors = connectors;
    }

    /** Names the one who is told of each channel that has got new settings. */
    public void whenSetUp(Consumer<String> only) {
        listener = only;
    }

    /** Sets a channel up anew. With faulty settings it is absent, and its actions wait. */
    public synchronized void configure(String name, Map<String, ?> settings) {
        remove(name);
        Channel channel = null;
        try {
            if (isBuiltIn(name)) {
                throw new IllegalArgumentException("inbox and log are built in, and have no settings");
            }
            SettingValues values = new SettingValues(settings);
            String kind = values.text("kind", "").toLowerCase(Locale.ROOT);
            String applications = values.text("applications");
            channel = open(name, kind, values, settings);
            values.refuseUnknownKeys();
            channels.put(
                    name,
                    new SetUp(
                            kind,
                            channel,
                            applications == null ? List.of() : List.of(applications.split("\\s*,\\s*", 0))));
            listener.accept(name);
        } catch (IllegalArgumentException e) {
            Optional.ofNullable(channel).ifPresent(Channel::close);
            faults.put(name, String.valueOf(e.getMessage()));
        }
    }

    public synchronized void remove(String name) {
        faults.remove(name);
        SetUp gone = channels.remove(name);
        if (gone != null) {
            gone.channel().close();
        }
    }

    /** Call when a JMS connector has come. */
    public synchronized void reconnect() {
        channels.forEach((name, setUp) -> {
            try {
                if (setUp.channel() instanceof TopicChannel topic) {
                    topic.connect();
                }
            } catch (IllegalArgumentException e) {
                faults.put(name, String.valueOf(e.getMessage()));
            }
        });
    }

    /** The kind of each. */
    public Map<String, String> kinds() {
        Map<String, String> kinds = new TreeMap<>(Map.of(INBOX, INBOX, LOG, LOG));
        channels.forEach((name, setUp) -> kinds.put(name, setUp.kind()));
        return kinds;
    }

    /** The names of those of a kind that an application may use. */
    public List<String> openTo(String application, String kind) {
        return channels.entrySet().stream()
                .filter(entry ->
                        entry.getValue().kind().equals(kind) && entry.getValue().isOpenTo(application))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** What is wrong with the settings of each that has faulty ones. */
    public Map<String, String> faults() {
        return new TreeMap<>(faults);
    }

    /** Why a channel would drop an action for these recipients; empty also if it is not set up. */
    public Optional<String> refusal(String channel, String to, String owner) {
        SetUp setUp = channels.get(channel);
        try {
            if (setUp != null) {
                setUp.channel().admit(to, owner);
            }
            return Optional.empty();
        } catch (UndeliverableException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    public void deliver(Action action) throws IOException, InterruptedException {
        if (isBuiltIn(action.channel())) {
            throw new UndeliverableException("the channel is not of the kind " + action.adapter(), null);
        }
        SetUp setUp = channels.get(action.channel());
        if (setUp == null) {
            throw new IOException(
                    faults.containsKey(action.channel())
                            ? "its settings are faulty"
                            : "an administrator has not set it up");
        }
        if (!setUp.isOpenTo(action.application())) {
            throw new UndeliverableException("the channel is not open to this application", null);
        }
        if (!setUp.kind().equals(action.adapter())) {
            throw new UndeliverableException(
                    "the channel is of the kind " + setUp.kind() + ", not " + action.adapter(), null);
        }
        setUp.channel().deliver(action);
    }

    /** The name in the file {@code PID-NAME.cfg}. */
    public static String nameOf(Map<String, ?> settings) {
        String pid = Objects.toString(settings.get("service.pid"), "");
        return pid.substring(pid.indexOf('~') + 1);
    }

    @Override
    public synchronized void close() {
        Set.copyOf(channels.keySet()).forEach(this::remove);
    }

    private Channel open(String name, String kind, SettingValues values, Map<String, ?> settings) {
        return switch (kind) {
            case "webhook" -> new WebhookChannel(values, settings, poster);
            case "email" -> new MailChannel(values, home);
            case "topic" -> new TopicChannel(values.text("topic", "fovea.actions." + name), connectors);
            default -> throw new IllegalArgumentException("kind must be webhook, email or topic");
        };
    }

    private static boolean isBuiltIn(String name) {
        return name.equals(INBOX) || name.equals(LOG);
    }
}
