package org.fovea.eml.internal;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** What the tests that replay files share. */
abstract class ReplayTestSupport {
    @TempDir
    Path folder;

    Run run(String document) {
        return new Run(folder).document(document);
    }

    Run run(Path document) {
        return new Run(folder).document(document);
    }

    Run patterns(String... patterns) {
        return run(Xml.eml(patterns));
    }

    /** A filter that passes everything, and so shows the events as they were read. */
    Run passingAll() {
        return run(Xml.filter(""));
    }

    /** A public sample, by its path without the ending. */
    static Path sample(String name) {
        Path samples = Path.of(System.getProperty("fovea.data"), "eml");
        assumeTrue(Files.isDirectory(samples), () -> "the public samples are not in " + samples);
        return samples.resolve(name + ".xml");
    }
}
