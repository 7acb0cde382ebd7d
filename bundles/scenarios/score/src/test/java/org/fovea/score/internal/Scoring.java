package org.fovea.score.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Writes a run and a reference, and scores them with the real command. */
public final class Scoring {
    private final Path folder;
    private final StringBuilder results = new StringBuilder();

    public Scoring(Path folder) {
        this.folder = folder;
    }

    /** Adds a result. Its values are the inside of a JSON object, with apostrophes for quotes. */
    public Scoring result(int situation, String type, long start, long end, String values) {
        results.append("{'template':'t','situation':%d,'type':'%s','start':%d,'end':%d,'values':{%s}}\n"
                .formatted(situation, type, start, end, values));
        return this;
    }

    /** The command's output. Apostrophes in the reference stand for quotes. */
    public String against(String reference, String... options) throws IOException {
        Files.writeString(folder.resolve("results.jsonl"), results.toString().replace('\'', '"'));
        Path file = Files.writeString(folder.resolve("reference"), reference.replace('\'', '"'));
        StringWriter out = new StringWriter();
        CommandLine command = new CommandLine(new ScoreCommand()).setOut(new PrintWriter(out));
        command.parseArgs(Stream.concat(Stream.of(folder.toString(), file.toString()), Stream.of(options))
                .toArray(String[]::new));
        command.<ScoreCommand>getCommand().call();
        return out.toString();
    }
}
