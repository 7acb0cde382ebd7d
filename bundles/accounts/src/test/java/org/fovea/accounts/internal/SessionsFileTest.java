package org.fovea.accounts.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.live.Accounts.Role;
import org.fovea.api.live.Sessions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionsFileTest {
    private static final StoredAccount ANA = account("ana", "first");
    private static final Map<String, StoredAccount> ACCOUNTS = Map.of("ana", ANA);

    @TempDir
    Path home;

    @Test
    void aSessionOutlivesARestartButNotItsLifetime() throws IOException {
        String secret = after(Duration.ZERO).open(ANA);

        assertThat(after(Sessions.LIFETIME.minusSeconds(1)).find(secret, ACCOUNTS))
                .contains(ANA);
        assertThat(after(Sessions.LIFETIME).find(secret, ACCOUNTS)).isEmpty();
        assertThat(Files.readString(home.resolve(SessionsFile.NAME))).doesNotContain(secret, ANA.hash());
    }

    @Test
    void aClosedSessionStaysClosed() {
        SessionsFile sessions = after(Duration.ZERO);
        String closed = sessions.open(ANA);
        String other = sessions.open(ANA);
        sessions.close(closed);

        assertThat(after(Duration.ZERO).find(closed, ACCOUNTS)).isEmpty();
        assertThat(after(Duration.ZERO).find(other, ACCOUNTS)).contains(ANA);
    }

    @Test
    void itEndsWithItsAccountOrTheAccountsSecret() {
        SessionsFile sessions = after(Duration.ZERO);
        String secret = sessions.open(ANA);

        assertThat(sessions.find(secret, Map.of())).isEmpty();
        assertThat(sessions.find(secret, Map.of("ana", account("ana", "renewed"))))
                .isEmpty();
    }

    @Test
    void tooManySessionsCostOnlyTheirAccountsOldest() {
        SessionsFile sessions = after(Duration.ZERO);
        StoredAccount busy = account("busy", "second");
        String anas = sessions.open(ANA);
        List<String> many = Stream.generate(() -> sessions.open(busy))
                .limit(SessionsFile.MOST_PER_ACCOUNT + 1)
                .toList();

        assertThat(sessions.find(many.get(0), Map.of("busy", busy))).isEmpty();
        assertThat(sessions.find(many.get(1), Map.of("busy", busy))).contains(busy);
        assertThat(sessions.find(anas, ACCOUNTS)).contains(ANA);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "fovea-sessions 2\n", "fovea-sessions 1\na b c 99999999999999999999\nnonsense"})
    void aDamagedFileIsBegunAnew(String content) throws IOException {
        Files.writeString(home.resolve(SessionsFile.NAME), content);
        String secret = after(Duration.ZERO).open(ANA);

        assertThat(after(Duration.ZERO).find(secret, ACCOUNTS)).contains(ANA);
    }

    private SessionsFile after(Duration time) {
        return new SessionsFile(home, Clock.fixed(Instant.EPOCH.plus(time), ZoneOffset.UTC));
    }

    private static StoredAccount account(String name, String token) {
        return new StoredAccount(name, Set.of(Role.VIEWER), Secrets.hashToken(token), name);
    }
}
