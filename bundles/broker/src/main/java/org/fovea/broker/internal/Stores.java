package org.fovea.broker.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.activemq.command.ActiveMQTopic;
import org.apache.activemq.store.PersistenceAdapter;
import org.apache.activemq.store.SharedFileLocker;
import org.apache.activemq.store.kahadb.FilteredKahaDBPersistenceAdapter;
import org.apache.activemq.store.kahadb.KahaDBPersistenceAdapter;
import org.apache.activemq.store.kahadb.KahaDBStore;
import org.apache.activemq.store.kahadb.MultiKahaDBPersistenceAdapter;
import org.apache.activemq.store.kahadb.data.KahaTraceCommand;

/**
 * One KahaDB for events and one for output. A journal file stays as long as any message in it is wanted, so in a
 * shared one, a subscriber that has gone away would keep every event on the disk.
 */
final class Stores {
    private static final int JOURNAL_FILE_BYTES = 16 << 20;

    private final MultiKahaDBPersistenceAdapter both = new MultiKahaDBPersistenceAdapter();
    private final KahaDBPersistenceAdapter events;

    Stores(Path folder, boolean salvage) throws IOException {
        events = kahaDb(salvage);
        both.setDirectory(folder.toFile());
        both.setJournalMaxFileLength(1 << 20);
        both.setFilteredPersistenceAdapters(
                List.of(holding(new ActiveMQQueue(">"), events), holding(new ActiveMQTopic(">"), kahaDb(salvage))));
        SharedFileLocker locker = new SharedFileLocker();
        locker.setFailIfLocked(true);
        both.setLocker(locker);
        locker.configure(both);
    }

    PersistenceAdapter adapter() {
        return both;
    }

    /** Returns once all events so far are on disk, also those whose senders did not wait for that. */
    void flushEvents() throws IOException {
        KahaDBStore store = events.getStore();
        store.getJournal().write(store.toByteSequence(new KahaTraceCommand().setMessage("flush")), true);
    }

    private static KahaDBPersistenceAdapter kahaDb(boolean salvage) {
        KahaDBPersistenceAdapter store = new KahaDBPersistenceAdapter();
        store.setJournalMaxFileLength(JOURNAL_FILE_BYTES);
        store.setCleanupInterval(10_000);
        // Recovery passes over a torn last write by itself; with this check alone, it would refuse to.
        store.setCheckForCorruptJournalFiles(salvage);
        store.setIgnoreMissingJournalfiles(salvage);
        // Written in the sender's thread, so that a receipt also covers what was sent before it.
        store.setConcurrentStoreAndDispatchQueues(false);
        return store;
    }

    private static FilteredKahaDBPersistenceAdapter holding(
            ActiveMQDestination destinations, KahaDBPersistenceAdapter store) {
        FilteredKahaDBPersistenceAdapter filtered = new FilteredKahaDBPersistenceAdapter();
        filtered.setDestination(destinations);
        filtered.setPersistenceAdapter(store);
        return filtered;
    }
}
