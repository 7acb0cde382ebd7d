package org.fovea.server.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.fovea.api.live.Archives;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code fovea backup}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=backup")
@Command(name = "backup", sortOptions = false, description = "Saves a server's home to one file, even while it runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class BackupCommand implements Callable<Integer> {
    private final Archives archives;

    @Spec
    private CommandSpec spec;

    @Option(names = "--home", required = true, paramLabel = "DIR", description = "The server's home.")
    private Path home;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The zip file to write or replace.")
    private Path out;

    @Activate
    public BackupCommand(@Reference Archives archives) {
        this.archives = archives;
    }

    @Override
    public Integer call() throws IOException {
        new Backup(archives).write(home, out);
        spec.commandLine()
                .getOut()
                .printf(Locale.ROOT, "Saved %s to %s (%.1f MB).%n", home, out, (double) Files.size(out) / 1e6);
        return 0;
    }
}
