package org.fovea.report.internal.export;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.fovea.api.report.Reports;
import org.fovea.api.results.Log;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea export}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=export")
@Command(name = "export", description = "Writes a run's results as GeoJSON or CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "The output folder of a run.")
    private Path folder;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "NAME.geojson or NAME.csv.")
    private List<Path> files;

    @Override
    public Integer call() {
        for (Path file : files) {
            if (!hasExtension(file, ".csv") && !hasExtension(file, ".geojson")) {
                throw new ParameterException(spec.commandLine(), "'" + file + "' must end in .geojson or .csv");
            }
        }
        Path log = folder.resolve(Log.RESULTS.fileName());
        if (!Files.isRegularFile(log)) {
            throw new InputException(
                    SourcePosition.of(folder.toString()), "not-a-run", "this is not a folder with a results.jsonl");
        }
        for (Path file : files) {
            try {
                export(log, file);
            } catch (IOException e) {
                throw unwritable(file, e);
            } catch (UncheckedIOException e) {
                throw unwritable(file, Objects.requireNonNull(e.getCause()));
            }
            spec.commandLine().getOut().println("Wrote " + file);
        }
        return 0;
    }

    /** By way of another file, so that a faulty log does not cost an earlier export. */
    private void export(Path log, Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        try {
            // Unlike Files.newBufferedWriter, this takes half a surrogate pair.
            try (Writer out = new OutputStreamWriter(Files.newOutputStream(partial), StandardCharsets.UTF_8)) {
                if (hasExtension(file, ".csv")) {
                    CsvExport.write(log, out);
                } else {
                    new GeoJsonExport(places(), out).write(log);
                }
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private Places places() {
        Path report = folder.resolve(Reports.FILE_NAME);
        if (Files.notExists(report)) {
            spec.commandLine()
                    .getErr()
                    .println("warning: without " + report + ", only results with a position get a geometry");
        }
        return new Places(report);
    }

    private static InputException unwritable(Path file, IOException cause) {
        return InputException.unwritable(
                Objects.requireNonNull(file.toAbsolutePath().getParent()), cause);
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
