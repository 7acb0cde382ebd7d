package org.fovea.live.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.fovea.api.live.Intake;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.processing.ProcessingState;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    @TempDir
    Path folder;

    @Test
    void aFullStoreRefusesAWriteWholeAndTakesItLater() {
        Document large = new Document("large", new byte[1 << 20]);
        Consumer<Sql> write = sql -> {
            StateTable.setTold(sql, 7);
            StateTable.add(sql, large);
        };
        try (Database database = new Database(folder.resolve("odd ?#% name/fovea.db"))) {
            database.write(sql -> sql.execute("PRAGMA max_page_count = 100"));
            assertThatThrownBy(() -> database.write(write))
                    .isInstanceOfSatisfying(
                            UnavailableException.class,
                            e -> assertThat(e.why()).isEqualTo(UnavailableException.Cause.NO_SPACE));
            assertThat(database.recentFault()).contains("full");
            assertThat(database.read(StateTable::told)).isEqualTo(ProcessingState.NOT_STARTED);
            database.write(sql -> sql.execute("PRAGMA max_page_count = 100000"));
            database.write(write);
            assertThat(database.read(StateTable::told)).isEqualTo(7);
            assertThat(database.recentFault()).isNull();
        }
    }

    @Test
    void aNewerStoreOrAnotherFileIsRefusedUntouched() throws IOException {
        Path file = folder.resolve("fovea.db");
        try (Database database = new Database(file)) {
            database.write(sql -> sql.execute("PRAGMA user_version = 2"));
        }
        assertThatThrownBy(() -> new Database(file))
                .hasMessageContaining("this store has format version 2, and this release reads version 1");
        Files.writeString(file, "no store at all, but long enough to be taken for the start of one");
        assertThatThrownBy(() -> new Database(file)).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> new StoreArchives().verify(file)).isInstanceOf(InputException.class);
        assertThat(file).content().startsWith("no store");
    }

    @Test
    void onlyTheNewestKeysOfEachConnectorAreKept() {
        Intake.Receipt receipt = new Intake.Receipt(1, 0, true, List.of());
        Intake.Source busy = new Intake.Source("jms", "a");
        Intake.Source quiet = new Intake.Source("http", "a");
        try (Database database = new Database(folder.resolve("fovea.db"))) {
            database.write(sql -> {
                KeyTable.add(sql, quiet, "old", receipt);
                KeyTable.add(sql, busy, "old", receipt);
                KeyTable.add(sql, busy, "new", receipt);
                sql.update("UPDATE keys SET number = ? WHERE key = 'new'", KeyTable.KEPT + 1);
                assertThat(KeyTable.prune(sql)).isEqualTo(1);
                assertThat(KeyTable.find(sql, busy, "old")).isEmpty();
                assertThat(KeyTable.find(sql, busy, "new")).contains(receipt);
                assertThat(KeyTable.find(sql, quiet, "old")).contains(receipt);
            });
        }
    }
}
