package org.fovea.accounts.internal;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.fovea.api.live.Accounts.Role;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code fovea account}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=account")
@Command(name = "account", description = "Manages a server's tokens and logins. Changes count at once.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class AccountCommand implements Callable<Integer> {
    private static final String PASSWORD = "Asks for a password, or reads it from standard input, in place of a token.";

    private final Supplier<String> passwords;

    @Spec
    private CommandSpec spec;

    public AccountCommand() {
        this(AccountCommand::askForPassword);
    }

    AccountCommand(Supplier<String> passwords) {
        this.passwords = passwords;
    }

    /** The options that all subcommands share. */
    static final class Common {
        @Option(names = "--home", required = true, paramLabel = "DIR", description = "The server's home folder.")
        private Path home;

        @Option(
                names = {"-h", "--help"},
                usageHelp = true,
                description = "Show this help.")
        boolean help;

        AccountBook book() {
            return new AccountBook(home, Secrets.ROUNDS);
        }
    }

    /** Reads a role in any case. */
    static final class RoleName implements ITypeConverter<Role> {
        @Override
        public Role convert(String word) {
            return StoredAccount.role(word)
                    .orElseThrow(() -> new TypeConversionException(
                            "'" + word + "' is not viewer, producer, operator or administrator"));
        }
    }

    @Override
    public Integer call() {
        throw new ParameterException(spec.commandLine(), "say what to do: add, list, renew or remove");
    }

    @Command(name = "add", description = "Adds an account and prints its token.")
    void add(
            @Mixin Common common,
            @Parameters(paramLabel = "NAME", description = "What the journal will call it.") String name,
            @Option(
                            names = "--role",
                            required = true,
                            split = ",",
                            paramLabel = "ROLE",
                            converter = RoleName.class,
                            description = "viewer, producer, operator or administrator. Repeatable.")
                    Set<Role> roles,
            @Option(names = "--password", description = PASSWORD) boolean password) {
        show(name, common.book().add(name, roles, password ? passwords.get() : null));
    }

    @Command(name = "renew", description = "Gives an account a new token or password; the old one stops working.")
    void renew(
            @Mixin Common common,
            @Parameters(paramLabel = "NAME", description = "The account.") String name,
            @Option(names = "--password", description = PASSWORD) boolean password) {
        show(name, common.book().renew(name, password ? passwords.get() : null));
    }

    @Command(name = "remove", description = "Removes an account.")
    void remove(@Mixin Common common, @Parameters(paramLabel = "NAME", description = "The account.") String name) {
        common.book().remove(name);
        spec.commandLine().getOut().println("Removed " + name + ".");
    }

    @Command(name = "list", description = "Lists the accounts and their roles.")
    void list(@Mixin Common common) {
        List<StoredAccount> accounts = common.book().list();
        int width = accounts.stream().mapToInt(a -> a.name().length()).reduce(4, Math::max);
        String row = "%-" + width + "s  %-8s  %s%n";
        PrintWriter out = spec.commandLine().getOut();
        out.printf(row, "NAME", "SECRET", "ROLES");
        accounts.forEach(a -> out.printf(row, a.name(), a.hasToken() ? "token" : "password", a.roleNames()));
    }

    /** A token stands alone on standard output, so that a script can take it. */
    private void show(String name, Optional<String> token) {
        if (token.isPresent() && !name.equals(AdminToken.ACCOUNT)) {
            spec.commandLine().getErr().println("Keep this token of " + name + "; it cannot be shown again.");
            spec.commandLine().getErr().flush();
        }
        spec.commandLine().getOut().println(token.orElse(name + " can log in with this password."));
    }

    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal, except in Java 22 to 24.
    private static String askForPassword() {
        Console console = System.console();
        if (console == null) {
            try {
                String line = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine();
                return line == null ? "" : line;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        char[] first = console.readPassword("Password: ");
        if (first == null || !Arrays.equals(first, console.readPassword("Once more: "))) {
            throw new InputException(SourcePosition.of("--password"), "bad-password", "the two entries differ");
        }
        return new String(first);
    }
}
