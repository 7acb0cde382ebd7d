package org.fovea.desk.internal;

import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.fovea.desk.internal.actions.Actions;
import org.fovea.desk.internal.rules.DeployedApplications;
import org.fovea.rules.model.RuleBook;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Forgets the firings of rules that are gone. It looks now and then, since a deployment removes rules unannounced. */
final class Sweeper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);

    private final DeployedApplications applications;
    private final Actions actions;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "fovea-rule-sweeper");
        thread.setDaemon(true);
        return thread;
    });
    private final Future<?> rounds;

    Sweeper(DeployedApplications applications, Actions actions) {
        this.applications = applications;
        this.actions = actions;
        rounds = timer.scheduleWithFixedDelay(this::sweep, 1, 1, TimeUnit.MINUTES);
    }

    void sweep() {
        try {
            actions.keepFirings(this::rulesOf);
        } catch (RuntimeException e) {
            LOG.debug("The firings of deleted rules stay until the next round", e);
        }
    }

    @Override
    public void close() {
        rounds.cancel(false);
        timer.shutdown();
    }

    /** An application that only waits keeps all. */
    private Predicate<String> rulesOf(String application) {
        if (!applications.exist(application, null)) {
            return rule -> false;
        }
        Optional<RuleBook> book = applications.book(application);
        return rule -> book.isEmpty()
                || Optional.ofNullable(book.get().rules().get(rule))
                        .filter(entry -> !entry.isDeleted())
                        .isPresent();
    }
}
