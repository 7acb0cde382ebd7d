package org.fovea.cli.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea init}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=init")
@Command(name = "init", description = "Writes a small commented scenario that runs as it is.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class InitCommand implements Callable<Integer> {
    private static final List<String> FILES =
            List.of("frost.sptl", "nodes.csv", "events.csv", "expected/results.jsonl");

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "Where to write it (default: the current folder).")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        List<Diagnostic> inTheWay = FILES.stream()
                .map(folder::resolve)
                .filter(Files::exists)
                .map(file -> Diagnostic.error(
                        SourcePosition.of(file.toString()),
                        "file-exists",
                        "this file is there already, so nothing was written"))
                .toList();
        if (!inTheWay.isEmpty()) {
            throw new InputException(inTheWay.get(0).suggest("name another folder: fovea init DIR"));
        }
        FILES.forEach(this::write);
        PrintWriter out = spec.commandLine().getOut();
        boolean here = folder.toString().isEmpty();
        out.println("Wrote " + String.join(", ", FILES) + (here ? "" : " to " + folder) + ". "
                + (here ? "Try:" : "In that folder, try:"));
        out.println("  fovea run --template frost.sptl --knowledge nodes.csv --events events.csv --out out");
        out.println("  fovea test .");
        return 0;
    }

    private void write(String name) {
        Path file = folder.resolve(name).toAbsolutePath();
        try (InputStream content = Objects.requireNonNull(InitCommand.class.getResourceAsStream("/starter/" + name))) {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.copy(content, file);
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
    }
}
