package org.fovea.accounts.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fovea.api.live.Accounts.Role;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.Spelling;
import org.jspecify.annotations.Nullable;

/** Changes a home's accounts, whether or not a server runs on it. Throws an InputException for what cannot be done. */
final class AccountBook {
    private static final int SHORTEST_PASSWORD = 8;
    private static final int LONGEST_PASSWORD = 1000;

    private final Path home;
    private final AccountsFile file;
    private final int rounds;

    AccountBook(Path home, int rounds) {
        if (!Files.isDirectory(home)) {
            throw new InputException(Diagnostic.error(SourcePosition.of(home.toString()), "no-home", "no such folder")
                    .suggest("name the server's home; for a new server, make the folder first"));
        }
        this.home = home;
        this.file = new AccountsFile(home);
        this.rounds = rounds;
    }

    /** By name, after the first administrator. */
    List<StoredAccount> list() {
        List<StoredAccount> all = new ArrayList<>();
        AdminToken admin = new AdminToken(home);
        try {
            if (Files.exists(admin.path())) {
                admin.read().ifPresent(all::add);
            }
        } catch (IOException e) {
            throw InputException.unreadable(admin.path(), e);
        }
        all.addAll(file.readWhole().values());
        return all;
    }

    /** Returns the new token, unless a password is given. */
    Optional<String> add(String name, Set<Role> roles, @Nullable String password) {
        if (!StoredAccount.NAME.matcher(name).matches()) {
            throw refusal(name, "bad-name", "a name is up to 64 letters, digits and ._@-", null);
        }
        String token = Secrets.newToken();
        StoredAccount account = new StoredAccount(name, roles, hash(name, token, password), Secrets.newId());
        file.edit(accounts -> {
            if (name.equals(AdminToken.ACCOUNT) || accounts.putIfAbsent(name, account) != null) {
                throw refusal(
                        name, "name-taken", "this account exists", "for a new secret: fovea account renew " + name);
            }
        });
        return password == null ? Optional.of(token) : Optional.empty();
    }

    /** Gives an account a new secret. Returns the new token, unless a password is given. */
    Optional<String> renew(String name, @Nullable String password) {
        if (name.equals(AdminToken.ACCOUNT)) {
            return Optional.of(renewAdmin(password));
        }
        String token = Secrets.newToken();
        String hash = hash(name, token, password);
        file.edit(accounts -> accounts.put(name, find(name, accounts).withHash(hash)));
        return password == null ? Optional.of(token) : Optional.empty();
    }

    void remove(String name) {
        if (name.equals(AdminToken.ACCOUNT)) {
            throw refusal(
                    name, "built-in", "this account cannot be removed", "to void its token: fovea account renew admin");
        }
        file.edit(accounts -> accounts.remove(find(name, accounts).name()));
    }

    private String renewAdmin(@Nullable String password) {
        if (password != null) {
            throw refusal(
                    AdminToken.ACCOUNT,
                    "built-in",
                    "this account has a token and no password",
                    "add another: fovea account add NAME --role administrator --password");
        }
        try {
            return new AdminToken(home).renew();
        } catch (IOException e) {
            throw InputException.unwritable(home, e);
        }
    }

    private String hash(String name, String token, @Nullable String password) {
        if (password == null) {
            return Secrets.hashToken(token);
        }
        if (password.length() < SHORTEST_PASSWORD || password.length() > LONGEST_PASSWORD) {
            throw refusal(name, "bad-password", "a password has 8 to 1,000 characters", null);
        }
        return Secrets.hashPassword(password, rounds);
    }

    private static StoredAccount find(String name, Map<String, StoredAccount> accounts) {
        StoredAccount account = accounts.get(name);
        if (account == null) {
            throw refusal(name, "unknown-account", "no such account", Spelling.didYouMean(name, accounts.keySet()));
        }
        return account;
    }

    private static InputException refusal(String name, String code, String problem, @Nullable String hint) {
        return new InputException(
                Diagnostic.error(SourcePosition.of(name), code, problem).suggest(hint));
    }
}
