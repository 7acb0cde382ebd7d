package org.fovea.accounts.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.live.Sessions;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The open sessions, as hashes. If the file cannot be read or written, people only have to log in again. */
final class SessionsFile {
    static final String NAME = "sessions";
    static final int MOST_PER_ACCOUNT = 100;

    private static final Logger LOG = LoggerFactory.getLogger(SessionsFile.class);
    private static final String HEADER = "fovea-sessions 1";
    private static final Pattern LINE = Pattern.compile("(\\S+) (\\S+) (\\S+) (\\d{1,12})");

    private final Path path;
    private final Clock clock;
    /** By the hash of their secret, oldest first. */
    private final Map<String, Session> sessions = new LinkedHashMap<>();

    SessionsFile(Path home, Clock clock) {
        this.path = home.resolve(NAME);
        this.clock = clock;
        try {
            read(Files.exists(path) ? Files.readAllLines(path) : List.of());
        } catch (IOException e) {
            LOG.warn("{} cannot be read, so everyone must log in again: {}", path, e.toString());
        }
    }

    /** The seal is made from the account's secret, so that renewing that ends the session. */
    private record Session(String account, String seal, Instant expires) {}

    synchronized String open(StoredAccount account) {
        sessions.values().removeIf(this::hasExpired);
        List<String> own = sessions.entrySet().stream()
                .filter(entry -> entry.getValue().account().equals(account.name()))
                .map(Map.Entry::getKey)
                .toList();
        if (own.size() >= MOST_PER_ACCOUNT) {
            sessions.remove(own.get(0));
        }
        String secret = Secrets.newToken();
        sessions.put(
                Secrets.hashToken(secret),
                new Session(account.name(), seal(account), clock.instant().plus(Sessions.LIFETIME)));
        save();
        return secret;
    }

    synchronized Optional<StoredAccount> find(String secret, Map<String, StoredAccount> accounts) {
        Session session = sessions.get(Secrets.hashToken(secret));
        if (session == null || hasExpired(session)) {
            return Optional.empty();
        }
        return Optional.ofNullable(accounts.get(session.account()))
                .filter(account -> seal(account).equals(session.seal()));
    }

    synchronized void close(String secret) {
        if (sessions.remove(Secrets.hashToken(secret)) != null) {
            save();
        }
    }

    private boolean hasExpired(Session session) {
        return !clock.instant().isBefore(session.expires());
    }

    private static String seal(StoredAccount account) {
        return Secrets.hashToken(account.hash());
    }

    private void read(List<String> lines) {
        if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
            return;
        }
        for (String line : lines) {
            Matcher fields = LINE.matcher(line);
            if (fields.matches()) {
                Instant expires = Instant.ofEpochSecond(Long.parseLong(fields.group(4)));
                sessions.put(fields.group(1), new Session(fields.group(2), fields.group(3), expires));
            }
        }
    }

    private void save() {
        StringJoiner text = new StringJoiner("\n", "", "\n").add(HEADER);
        sessions.forEach((hash, session) -> text.add(hash + " " + session.account() + " " + session.seal() + " "
                + session.expires().getEpochSecond()));
        try {
            PrivateFile.write(path, text.toString());
        } catch (IOException e) {
            LOG.warn("{} cannot be written, so a restart will end all sessions: {}", path, e.toString());
            // The old file would bring a closed session back.
            if (!path.toFile().delete()) {
                LOG.warn("{} cannot be removed either", path);
            }
        }
    }
}
