package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.replay.ProgramFile;
import picocli.CommandLine.Option;

/** The options that name programs. */
final class ProgramOptions {
    @Option(names = "--application", paramLabel = "FILE", description = "A rule application in YAML. Repeatable.")
    private List<Path> applications = new ArrayList<>();

    @Option(
            names = "--eml",
            paramLabel = "FILE",
            description = "An EML document, a filter, a Subscribe request or a virtual sensor. Repeatable.")
    private List<Path> eml = new ArrayList<>();

    @Option(names = "--pipeline", paramLabel = "FILE", description = "A pipeline of stream operators. Repeatable.")
    private List<Path> pipelines = new ArrayList<>();

    List<ProgramFile> files() {
        return Stream.of(
                        Map.entry(ProgramKind.APPLICATION, applications),
                        Map.entry(ProgramKind.EML, eml),
                        Map.entry(ProgramKind.PIPELINE, pipelines))
                .flatMap(given -> given.getValue().stream().map(file -> new ProgramFile(given.getKey(), file)))
                .toList();
    }

    boolean hasEml() {
        return !eml.isEmpty();
    }
}
