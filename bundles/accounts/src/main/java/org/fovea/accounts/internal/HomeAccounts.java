package org.fovea.accounts.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.Sessions;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The accounts of a home folder. Each call looks at the files' dates, so a change counts from the next one. */
@Component(
        immediate = true,
        service = {Accounts.class, Sessions.class, HealthCheck.class})
public final class HomeAccounts implements Accounts, Sessions, HealthCheck {
    private static final String PART = "accounts";

    private final AdminToken adminToken;
    private final AccountsFile file;
    private final PasswordChecks passwords;
    private final SessionsFile sessions;
    private volatile Loaded loaded;

    @Activate
    public HomeAccounts(@Reference Home home) {
        this(home.path(), new PasswordChecks(Secrets.ROUNDS, System::nanoTime));
    }

    HomeAccounts(Path home, PasswordChecks passwords) {
        this.adminToken = new AdminToken(home);
        this.file = new AccountsFile(home);
        this.passwords = passwords;
        this.sessions = new SessionsFile(home, Clock.systemUTC());
        List<String> problems = new ArrayList<>();
        try {
            adminToken.createIfMissing();
        } catch (IOException e) {
            problems.add(AdminToken.NAME + " cannot be written; check the home folder's space and permissions");
        }
        this.loaded = load(stamps(), problems);
    }

    /** The files' content when they bore these stamps. */
    private record Loaded(List<?> stamps, Map<String, StoredAccount> accounts, List<String> problems) {}

    @Override
    public Optional<Account> byToken(String token) {
        String hash = Secrets.hashToken(token);
        Optional<Account> found = Optional.empty();
        for (StoredAccount account : current().accounts().values()) {
            if (Secrets.same(hash, account.hash())) {
                found = Optional.of(account.account());
            }
        }
        return found;
    }

    @Override
    public Optional<Account> byLogin(String name, String password) {
        return byToken(password).or(() -> {
            Optional<StoredAccount> named =
                    Optional.ofNullable(current().accounts().get(name)).filter(account -> !account.hasToken());
            String hash = named.map(StoredAccount::hash).orElse(null);
            return passwords.matches(name, password, hash) ? named.map(StoredAccount::account) : Optional.empty();
        });
    }

    @Override
    public List<Account> all() {
        return current().accounts().values().stream()
                .map(StoredAccount::account)
                .sorted(Comparator.comparing(Account::name))
                .toList();
    }

    @Override
    public String open(Account account) {
        StoredAccount stored = current().accounts().get(account.name());
        // An account that has just been removed gets a secret that opens nothing.
        return stored == null ? Secrets.newToken() : sessions.open(stored);
    }

    @Override
    public Optional<Account> resume(String secret) {
        return sessions.find(secret, current().accounts()).map(StoredAccount::account);
    }

    @Override
    public void close(String secret) {
        sessions.close(secret);
    }

    @Override
    public List<Finding> check() {
        List<String> problems = new ArrayList<>(current().problems());
        if (isTokenExposed()) {
            problems.add("every user of this machine may read " + AdminToken.NAME + "; chmod 600 it");
        }
        return problems.isEmpty()
                ? List.of(new Finding(PART, Level.OK, "ready"))
                : problems.stream()
                        .map(problem -> new Finding(PART, Level.DEGRADED, problem))
                        .toList();
    }

    private boolean isTokenExposed() {
        try {
            return PrivateFile.isReadableByAll(adminToken.path());
        } catch (IOException e) {
            return false;
        }
    }

    private Loaded current() {
        List<?> stamps = stamps();
        Loaded known = loaded;
        // Mending a file's permissions changes no stamp, so one with a problem is read again.
        if (!known.stamps().equals(stamps)
                || known.problems().stream().anyMatch(p -> p.contains("permission denied"))) {
            known = load(stamps, new ArrayList<>());
            loaded = known;
        }
        return known;
    }

    private Loaded load(List<?> stamps, List<String> problems) {
        AccountsFile.Content content = file.read();
        for (Diagnostic fault : content.faults()) {
            problems.add(new SourcePosition(AccountsFile.NAME, fault.position().line(), 1) + ": " + fault.message());
        }
        try {
            adminToken
                    .read()
                    .ifPresentOrElse(
                            admin -> content.accounts().put(admin.name(), admin),
                            () -> problems.add(
                                    AdminToken.NAME
                                            + " must hold 16 or more ASCII characters and no space; run: fovea account renew admin"));
        } catch (IOException e) {
            Diagnostic fault = InputException.unreadable(adminToken.path(), e)
                    .diagnostics()
                    .get(0);
            problems.add(AdminToken.NAME + ": " + fault.message());
        }
        return new Loaded(stamps, content.accounts(), problems);
    }

    private List<?> stamps() {
        return List.of(stamp(adminToken.path()), stamp(file.path()));
    }

    private static List<?> stamp(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return Arrays.asList(attributes.fileKey(), attributes.lastModifiedTime(), attributes.size());
        } catch (IOException e) {
            return List.of();
        }
    }
}
