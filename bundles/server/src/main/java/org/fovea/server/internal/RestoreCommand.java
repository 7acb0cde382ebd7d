package org.fovea.server.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.fovea.api.live.Archives;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea restore}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=restore")
@Command(name = "restore", description = "Checks a backup, and makes a server's home from it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class RestoreCommand implements Callable<Integer> {
    private final Archives archives;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "What fovea backup wrote.")
    private Path file;

    @Option(names = "--home", required = true, paramLabel = "DIR", description = "A new or empty folder.")
    private Path home;

    @Activate
    public RestoreCommand(@Reference Archives archives) {
        this.archives = archives;
    }

    @Override
    public Integer call() throws IOException {
        new Restore(archives).read(file, home);
        spec.commandLine().getOut().println("Restored " + file + " to " + home + ".");
        return 0;
    }
}
