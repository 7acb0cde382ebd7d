package org.fovea.folders.internal.out;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.OutputSink;
import org.fovea.api.live.OutputStore;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.results.Log;
import org.fovea.folders.internal.Ticker;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Writes the logs to {@code out} in the home. Delivery is at least once, so the files keep their own position. */
@Component(
        immediate = true,
        service = {OutputSink.class, HealthCheck.class})
public final class FileSink implements OutputSink, HealthCheck {
    private static final String FOLDER = "out";

    private final OutFolder folder;
    private final Ticker ticker;
    private volatile @Nullable String fault;

    @Activate
    public FileSink(@Reference Home home, @Reference OutputStore store) {
        folder = new OutFolder(home.path().resolve(FOLDER), store);
        ticker = new Ticker("fovea-out", Duration.ofSeconds(2), this::mend);
    }

    @Deactivate
    public void close() {
        ticker.close();
    }

    @Override
    public String name() {
        return OutFolder.SINK;
    }

    @Override
    public Set<Log> logs() {
        return Set.of(Log.values());
    }

    @Override
    public void deliver(List<OutputStore.Entry> entries) throws IOException {
        // After a restore, each file must be looked at before the store's position moves.
        folder.mend();
        for (Log log : entries.stream().map(OutputStore.Entry::log).distinct().toList()) {
            folder.catchUp(log);
        }
    }

    @Override
    public List<Finding> check() {
        String why = fault;
        return why == null
                ? List.of()
                : List.of(new Finding(name(), Level.DEGRADED, FOLDER + "/ is behind the store: " + why));
    }

    private void mend() {
        try {
            folder.mend();
            fault = null;
        } catch (IOException | UnavailableException e) {
            fault = e.getMessage();
        }
    }
}
