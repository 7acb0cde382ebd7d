package org.fovea.learning.internal.serve;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.fovea.api.functions.ModelRepository;
import org.fovea.api.http.WebRoute;
import org.fovea.api.http.WebRoutes;
import org.fovea.api.live.Archives;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.Home;
import org.fovea.api.live.ModelDeployments;
import org.fovea.api.live.ModelLog;
import org.fovea.api.source.Document;
import org.fovea.learning.internal.command.ModelCommand;
import org.fovea.learning.internal.model.Workshop;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Offers a server's models to the folders, the shell, HTTP and other bundles. */
@Component(
        immediate = true,
        service = {ModelDeployments.class, WebRoutes.class, HealthCheck.class},
        // It then comes anew with each trainer, and the folders try again what they had refused.
        reference = @Reference(name = "repository", service = ModelRepository.class))
public final class ModelServer implements ModelDeployments, WebRoutes, HealthCheck {
    private static final Logger LOG = LoggerFactory.getLogger(ModelServer.class);
    private static final long TICK_MILLIS = 200;

    private final Workshop workshop;
    private final Archives archives;
    private final Path home;
    private final ModelServices services;
    private final Registry registry;
    private final Upkeep upkeep;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "fovea-models");
        thread.setDaemon(true);
        thread.setContextClassLoader(ModelServer.class.getClassLoader());
        return thread;
    });

    @Activate
    @SuppressWarnings("FutureReturnValueIgnored") // The chore reports its own failures, and ends with the timer.
    public ModelServer(
            BundleContext bundle, @Reference ModelLog log, @Reference Home home, @Reference Archives archives) {
        this.workshop = Workshop.in(bundle);
        this.archives = archives;
        this.home = home.path();
        ModelServices shown = new ModelServices(bundle, workshop.reader());
        this.services = shown;
        this.registry = new Registry(workshop, log, () -> shown.show(log::changes));
        this.upkeep = new Upkeep(registry, log, workshop.services());
        Bundle framework = bundle.getBundle(0);
        shown.show(log::changes);
        timer.scheduleWithFixedDelay(() -> tick(framework), 0, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The bundles that stop with the server have not withdrawn their models. */
    private void tick(Bundle framework) {
        try {
            if (framework.getState() != Bundle.STOPPING) {
                upkeep.tick();
            }
        } catch (RuntimeException | LinkageError e) {
            if (!timer.isShutdown()) {
                LOG.error("the upkeep of models failed", e);
            }
        }
    }

    @Deactivate
    void close() {
        timer.shutdown();
        services.close();
    }

    @Override
    public void putModel(Document file, String who) {
        registry.as(who).putModel(file);
    }

    @Override
    public void putTable(Document file, Path folder, String who) {
        registry.as(who).putTable(file, folder);
    }

    @Override
    public boolean removeFile(String name, String who) {
        return registry.removeFile(name, who);
    }

    @Override
    public void command(List<String> words, Path folder, String who, PrintWriter out) {
        new ModelCommand(workshop, archives, folder, new ModelCommand.Own(home, registry.as(who)))
                .runInShell(words, out);
    }

    @Override
    public List<WebRoute> routes() {
        return new ModelRoutes(registry, home.resolve("tables")).routes();
    }

    @Override
    public String description() {
        return ModelRoutes.description();
    }

    @Override
    public List<Finding> check() {
        return upkeep.check();
    }
}
