package org.fovea.accounts.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Accounts.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class AccountCommandTest {
    @TempDir
    Path home;

    private String password = "short";

    @Test
    void addPrintsOnlyATokenThatARunningServerTakes() {
        HomeAccounts server = new HomeAccounts(() -> home);
        String token = run("add feed --role producer,Viewer").strip();

        assertThat(server.byToken(token).orElseThrow())
                .extracting(Account::name, Account::roles)
                .containsExactly("feed", Set.of(Role.PRODUCER, Role.VIEWER));
        assertThat(run("remove feed")).isEqualToIgnoringNewLines("Removed feed.");
        assertThat(server.byToken(token)).isEmpty();
    }

    @Test
    void listShowsNoSecret() {
        password = "long enough";
        run("renew admin");
        run("add feed --role producer --role viewer");
        run("add control-room --role viewer --password");

        assertThat(run("list")).isEqualToNormalizingNewlines("""
                NAME          SECRET    ROLES
                admin         token     administrator
                control-room  password  viewer
                feed          token     viewer,producer
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add feed --role viewer | feed: this account exists [name-taken]
            add admin --role viewer | admin: this account exists [name-taken]
            add a:b --role viewer | a:b: a name is up to 64 letters, digits and ._@- [bad-name]
            add desk --role viewer --password | desk: a password has 8 to 1,000 characters [bad-password]
            add desk --role root | Invalid value for option '--role' (ROLE): 'root' is not viewer, producer, operator or administrator
            remove fed | fed: no such account [unknown-account]
            remove admin | admin: this account cannot be removed [built-in]
            renew admin --password | admin: this account has a token and no password [built-in]
            """)
    void refusesAndChangesNothing(String arguments, String message) throws IOException {
        run("add feed --role producer");
        String before = Files.readString(home.resolve("accounts"));

        assertThat(run(arguments).lines().findFirst()).contains(message);
        assertThat(home.resolve("accounts")).hasContent(before);
    }

    @Test
    void aSubcommandExplainsItself() {
        assertThat(run("add --help")).startsWith("Usage: account add").contains("--role=ROLE");
    }

    @Test
    void aMistypedHomeIsNotCreated() {
        home = home.resolve("absent");
        assertThat(run("add feed --role producer")).startsWith(home + ": no such folder");
        assertThat(home).doesNotExist();
    }

    /** Standard output, or the message of the refusal. */
    private String run(String arguments) {
        StringWriter out = new StringWriter();
        List<String> words = new ArrayList<>(List.of(arguments.split(" ")));
        words.addAll(List.of("--home", home.toString()));
        new CommandLine(new AccountCommand(() -> password))
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(new StringWriter()))
                .setParameterExceptionHandler(
                        (e, given) -> out.append(e.getMessage()).getBuffer().length())
                .setExecutionExceptionHandler((e, line, parsed) ->
                        out.append(e.getMessage()).getBuffer().length())
                .execute(words.toArray(String[]::new));
        return out.toString();
    }
}
