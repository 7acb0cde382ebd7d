package org.fovea.accounts.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SavedText;
import org.fovea.api.source.SourcePosition;

/** The file of all accounts but the first administrator's. */
final class AccountsFile {
    static final String NAME = "accounts";

    private static final String HEADER = "fovea-accounts 1";

    private final Path home;

    AccountsFile(Path home) {
        this.home = home;
    }

    /** The accounts that could be read, by name, and what was wrong with the rest. */
    record Content(SortedMap<String, StoredAccount> accounts, List<Diagnostic> faults) {}

    Path path() {
        return home.resolve(NAME);
    }

    Content read() {
        Content content = new Content(new TreeMap<>(), new ArrayList<>());
        try {
            parse(SavedText.decode(Files.readAllBytes(path())).lines().toList(), content);
        } catch (NoSuchFileException e) {
            return content;
        } catch (IOException e) {
            content.faults().addAll(InputException.unreadable(path(), e).diagnostics());
        }
        return content;
    }

    /** Throws an InputException if the file has a fault. */
    SortedMap<String, StoredAccount> readWhole() {
        Content content = read();
        if (!content.faults().isEmpty()) {
            throw new InputException(content.faults());
        }
        return content.accounts();
    }

    /** Changes the accounts while no other process does. A faulty file is left as it is. */
    void edit(Consumer<SortedMap<String, StoredAccount>> change) {
        Path lock = home.resolve("." + NAME + ".lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // Closing the channel gives up the lock.
            channel.lock();
            PrivateFile.handToOwnerOf(home, lock);
            SortedMap<String, StoredAccount> accounts = readWhole();
            change.accept(accounts);
            StringJoiner text = new StringJoiner("\n", "", "\n").add(HEADER);
            accounts.values().forEach(account -> text.add(account.line()));
            PrivateFile.write(path(), text.toString());
        } catch (IOException e) {
            throw InputException.unwritable(home, e);
        }
    }

    private void parse(List<String> lines, Content content) {
        if (!lines.isEmpty() && !lines.get(0).strip().equals(HEADER)) {
            String problem = lines.get(0).matches("fovea-accounts \\d+\\s*")
                    ? "a newer release of Fovea wrote this file"
                    : "the first line must be \"" + HEADER + "\"";
            content.faults().add(fault(1, problem));
            return;
        }
        Set<String> ids = new HashSet<>();
        for (int i = 1; i < lines.size(); i++) {
            if (lines.get(i).isBlank()) {
                continue;
            }
            StoredAccount account = StoredAccount.parse(lines.get(i)).orElse(null);
            if (account == null) {
                content.faults()
                        .add(fault(i + 1, "expected a name, roles, a hash and an id; mend or delete this line"));
            } else if (!ids.add(account.id())) {
                content.faults().add(fault(i + 1, "this id is taken; delete this line, and use: fovea account add"));
            } else if (account.name().equals(AdminToken.ACCOUNT)
                    || content.accounts().putIfAbsent(account.name(), account) != null) {
                content.faults().add(fault(i + 1, "this name is taken; delete this line"));
            }
        }
    }

    private Diagnostic fault(int line, String problem) {
        return Diagnostic.error(new SourcePosition(path().toString(), line, 1), "bad-accounts-file", problem);
    }
}
