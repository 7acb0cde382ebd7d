package org.fovea.accounts.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Accounts.Role;
import org.fovea.api.live.HealthCheck.Finding;
import org.fovea.api.live.HealthCheck.Level;
import org.fovea.api.live.UnavailableException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HomeAccountsTest {
    private static final int ROUNDS = 10;

    private final AtomicLong nanos = new AtomicLong();

    @TempDir
    Path home;

    private HomeAccounts accounts;
    private AccountBook book;

    @BeforeEach
    void start() {
        accounts = new HomeAccounts(home, new PasswordChecks(ROUNDS, nanos::get));
        book = new AccountBook(home, ROUNDS);
    }

    @Test
    void theFirstStartWritesAPrivateTokenThatLaterStartsKeep() throws IOException {
        Path file = home.resolve("admin.token");
        String written = Files.readString(file);
        start();

        assertThat(written).matches("[0-9a-f]{64}\n");
        assertThat(file).hasContent(written);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(home.toFile().list()).containsExactly("admin.token");
        assertThat(accounts.byToken(written.strip()))
                .contains(new Account("admin", Set.of(Role.ADMINISTRATOR), "admin"));
        assertThat(accounts.byLogin("anyone", written.strip()))
                .map(Account::name)
                .contains("admin");
        assertThat(accounts.check()).extracting(Finding::level).containsExactly(Level.OK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "admin", "karaf", "password"})
    void thereIsNoDefaultSecret(String secret) {
        assertThat(accounts.byToken(secret)).isEmpty();
        assertThat(accounts.byLogin("admin", secret)).isEmpty();
    }

    @Test
    void changesCountFromTheNextCall() {
        String token = book.add("feed", Set.of(Role.PRODUCER), null).orElseThrow();
        Account feed = accounts.byToken(token).orElseThrow();
        assertThat(feed).isEqualTo(new Account("feed", Set.of(Role.PRODUCER), feed.id()));

        String renewed = book.renew("feed", null).orElseThrow();
        assertThat(accounts.byToken(token)).isEmpty();
        assertThat(accounts.byToken(renewed)).contains(feed);

        book.remove("feed");
        assertThat(accounts.byToken(renewed)).isEmpty();

        String successor = book.add("feed", Set.of(Role.PRODUCER), null).orElseThrow();
        assertThat(accounts.byToken(successor).orElseThrow().id()).isNotEqualTo(feed.id());
    }

    @Test
    void aRememberedPasswordEndsWithItsRenewal() {
        book.add("desk", Set.of(Role.VIEWER), "first secret");
        assertThat(accounts.byLogin("desk", "first secret")).isPresent();
        assertThat(accounts.byLogin("desk", "second secret")).isEmpty();

        book.renew("desk", "second secret");
        assertThat(accounts.byLogin("desk", "first secret")).isEmpty();
        assertThat(accounts.byLogin("desk", "second secret")).isPresent();
        assertThat(accounts.byLogin("other", "second secret")).isEmpty();
    }

    @Test
    void anAccentCountsTheSameHoweverItWasTyped() {
        book.add("desk", Set.of(Role.VIEWER), "caf\u00e9 au lait");
        assertThat(accounts.byLogin("desk", "cafe\u0301 au lait")).isPresent();
    }

    @Test
    void onlyHashesAreStoredAndTheyOpenNothing() throws IOException {
        String token = book.add("feed", Set.of(Role.PRODUCER), null).orElseThrow();
        book.add("desk", Set.of(Role.VIEWER), "first secret");

        assertThat(Files.readString(home.resolve("accounts")))
                .startsWith("fovea-accounts 1\n")
                .doesNotContain(token, "first secret");
        assertThat(book.list())
                .hasSize(3)
                .allSatisfy(stored -> assertThat(accounts.byLogin(stored.name(), stored.hash()))
                        .isEmpty());
    }

    @Test
    void guessingIsSlowedAndTokensStillWork() {
        book.add("desk", Set.of(Role.VIEWER), "first secret");
        String token = book.add("feed", Set.of(Role.PRODUCER), null).orElseThrow();
        assertThat(accounts.byLogin("desk", "first secret")).isPresent();
        IntStream.range(0, 10)
                .forEach(i -> assertThat(accounts.byLogin("desk", "guess " + i)).isEmpty());

        assertThatThrownBy(() -> accounts.byLogin("desk", "guess 10")).isInstanceOf(UnavailableException.class);
        assertThatThrownBy(() -> accounts.byLogin("desk", "first secret")).isInstanceOf(UnavailableException.class);
        assertThat(accounts.byLogin("desk", token)).isPresent();

        nanos.addAndGet(Duration.ofSeconds(6).toNanos());
        assertThat(accounts.byLogin("desk", "first secret")).isPresent();
    }

    @Test
    void wrongNamesStopBeingHashed() {
        IntStream.range(0, 20)
                .forEach(i -> assertThat(accounts.byLogin("name" + i, "guess")).isEmpty());
        assertThatThrownBy(() -> accounts.byLogin("another", "guess"))
                .hasMessage("too many passwords were tried; wait a few seconds, or use a token");
    }

    @Test
    void aClientWithAnOutdatedPasswordLocksNoOneOut() {
        book.add("desk", Set.of(Role.VIEWER), "first secret");
        IntStream.range(0, 100)
                .forEach(i -> assertThat(accounts.byLogin("desk", "outdated")).isEmpty());
        assertThat(accounts.byLogin("desk", "first secret")).isPresent();
    }

    @Test
    void aDamagedLineCostsOnlyItself() throws IOException {
        String token = book.add("feed", Set.of(Role.PRODUCER), null).orElseThrow();
        Path file = home.resolve("accounts");
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n") + "desk viewer plain\r\n");

        assertThat(accounts.byToken(token)).isPresent();
        assertThat(accounts.check())
                .containsExactly(new Finding(
                        "accounts",
                        Level.DEGRADED,
                        "accounts:3:1: expected a name, roles, a hash and an id; mend or delete this line"));
        assertThatThrownBy(() -> book.remove("feed")).hasMessageContaining("accounts:3:1");
    }

    @Test
    void aCopiedLineDoesNotShareTheId() throws IOException {
        book.add("feed", Set.of(Role.PRODUCER), null);
        Path file = home.resolve("accounts");
        Files.writeString(file, Files.readString(file).replaceFirst("feed(.*\n)", "feed$1copy$1"));

        assertThat(accounts.all()).extracting(Account::name).containsExactly("admin", "feed");
        assertThat(accounts.check()).singleElement().asString().contains("accounts:3:1: this id is taken");
    }

    @Test
    void aNewerFormatIsNotGuessedAt() throws IOException {
        String token = book.add("feed", Set.of(Role.PRODUCER), null).orElseThrow();
        Path file = home.resolve("accounts");
        Files.writeString(file, Files.readString(file).replace("accounts 1", "accounts 12"));

        assertThat(accounts.byToken(token)).isEmpty();
        assertThat(accounts.check())
                .extracting(Finding::message)
                .containsExactly("accounts:1:1: a newer release of Fovea wrote this file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "short"})
    void aWeakAdminTokenOpensNothing(String token) throws IOException {
        Files.writeString(home.resolve("admin.token"), token + "\n");

        assertThat(accounts.byToken(token)).isEmpty();
        assertThat(accounts.check()).extracting(Finding::level).containsExactly(Level.DEGRADED);
        assertThat(accounts.byToken(book.renew("admin", null).orElseThrow())).isPresent();
    }

    @Test
    void aTokenThatAllMayReadIsReported() throws IOException {
        Files.setPosixFilePermissions(home.resolve("admin.token"), PosixFilePermissions.fromString("rw-r--r--"));
        assertThat(accounts.check())
                .extracting(Finding::message)
                .containsExactly("every user of this machine may read admin.token; chmod 600 it");
    }
}
