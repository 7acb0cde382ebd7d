package org.fovea.host.internal;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code fovea serve}. It is a component so that {@code fovea --help} lists it. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=serve")
@Command(name = "serve", sortOptions = false, description = "Runs the live server, in the foreground.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ServeCommand implements Callable<Integer> {
    @Option(
            names = "--home",
            required = true,
            paramLabel = "DIR",
            description = "Where the server keeps everything. The first start creates it.")
    private Path home;

    @Option(names = "--port", paramLabel = "N", description = "The HTTP port; 0 takes a free one (default: 8181).")
    private @Nullable Integer port;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Where HTTP listens (default: 127.0.0.1).")
    private @Nullable String bind;

    @Option(names = "--standby", description = "Waits while another server has the home, and then takes over.")
    private boolean standby;

    @Mixin
    @SuppressWarnings("UnusedVariable") // It only declares an option.
    private HelpOption help;

    @Override
    public Integer call() throws Exception {
        Refusal.unlessOnTheClassPath("serve");
        Attachment.endWithStandardInputIfAsked();
        Installation installation = new Installation(Path.of(System.getProperty("fovea.home")));
        return Server.run(
                installation, new HomeFolder(home.toAbsolutePath().normalize()), new HttpOptions(bind, port), standby);
    }
}
