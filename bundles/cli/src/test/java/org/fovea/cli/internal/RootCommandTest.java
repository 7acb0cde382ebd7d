package org.fovea.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

class RootCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<String> created = new ArrayList<>();
    private Throwable thrown;
    private boolean debugging;

    @Test
    void createsOnlyTheCommandAskedForAndReturnsItsStatus() {
        assertThat(execute("echo", "--status", "1", "grüezi")).isEqualTo(1);
        assertThat(out).hasToString("grüezi\n");
        assertThat(created).containsExactly("echo");
    }

    @Test
    void theVersionCreatesNoCommand() {
        assertThat(execute("--version")).isZero();
        assertThat(out).hasToString("fovea 1.2.3\n");
        assertThat(created).isEmpty();
    }

    @Test
    void helpListsTheCommandsThatWorkAndNamesTheOthers() {
        assertThat(execute("--help")).isZero();
        assertThat(out.toString()).containsPattern("echo +Repeat a word").containsPattern("fail +Throw");
        assertThat(err).hasToString("fovea: the command broken is not available: it lacks a part\n");
    }

    @Test
    void noArgumentsAreBadUsage() {
        assertThat(execute()).isEqualTo(2);
        assertThat(err.toString()).contains("Usage: fovea COMMAND");
    }

    @ParameterizedTest
    @CsvSource({"echo, --help", "echo, -h", "help, echo", "--help, echo"})
    void everyCommandHasHelpEvenWithoutItsRequiredArguments(String first, String second) {
        assertThat(execute(first, second)).isZero();
        assertThat(out.toString()).startsWith("Usage: fovea echo");
    }

    @Test
    void anArgumentThatStartsWithAnAtSignIsNotReadAsAFile(@TempDir Path folder) throws IOException {
        String argument = "@" + Files.writeString(folder.resolve("words"), "other");

        assertThat(execute("echo", argument)).isZero();
        assertThat(out).hasToString(argument + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ecko              | fovea: unknown command 'ecko'; did you mean echo?
            transmogrify      | fovea: unknown command 'transmogrify'
            --versoin         | fovea: unknown option '--versoin'; did you mean --version?
            help ecko         | fovea: unknown command 'ecko'; did you mean echo?
            echo              | fovea echo: Missing required parameter: 'WORD'
            echo a b          | fovea echo: Unmatched argument at index 2: 'b'
            echo a --staus=1  | fovea echo: Unknown option: '--staus=1'; did you mean --status?
            echo a --status x | fovea echo: Invalid value for option '--status': 'x' is not an int
            """)
    void badUsageIsExplained(String line, String message) {
        assertThat(execute(line.split(" "))).isEqualTo(2);
        assertThat(err.toString().lines()).hasSize(2).first().isEqualTo(message);
        assertThat(out.toString()).isEmpty();
    }

    static Stream<Arguments> failures() {
        InputException badInput = new InputException(SourcePosition.of("a.csv"), "bad-row", "no time");
        return Stream.of(
                arguments(badInput, 2, "a.csv: no time [bad-row]"),
                arguments(new CompletionException(badInput), 2, "a.csv: no time [bad-row]"),
                arguments(new IOException("No space left on device"), 1, "fovea: No space left on device"),
                arguments(new UncheckedIOException(new AccessDeniedException("o")), 1, "fovea: o: permission denied"),
                arguments(
                        new IllegalStateException("two\n  lines"),
                        1,
                        "fovea: java.lang.IllegalStateException: two lines (FOVEA_DEBUG=1 shows where)"),
                arguments(
                        new StackOverflowError(),
                        1,
                        "fovea: java.lang.StackOverflowError (FOVEA_DEBUG=1 shows where)"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aFailureIsOneLine(Throwable failure, int status, String message) {
        thrown = failure;

        assertThat(execute("fail")).isEqualTo(status);
        assertThat(err).hasToString(message + "\n");
    }

    @Test
    void runningOutOfMemoryOnAnyThreadSaysHowToGiveMore() {
        thrown = new CompletionException(new OutOfMemoryError("Java heap space"));

        assertThat(execute("fail")).isEqualTo(1);
        assertThat(err.toString()).matches("fovea: out of memory .* FOVEA_JAVA_OPTS=-Xmx\\d+g\n");
    }

    @Test
    void debuggingAddsTheStackTrace() {
        thrown = new IllegalStateException("lost");
        debugging = true;

        assertThat(execute("fail")).isEqualTo(1);
        assertThat(err.toString()).contains("\tat " + getClass().getName());
    }

    private int execute(String... arguments) {
        PrintWriter errors = new PrintWriter(err);
        return new RootCommand(new Three(), "1.2.3", new PrintWriter(out), errors, new Failures(errors, debugging))
                .execute(arguments);
    }

    private final class Three implements Subcommands {
        @Override
        public SortedSet<String> names() {
            return new TreeSet<>(List.of("broken", "echo", "fail"));
        }

        @Override
        public Callable<?> create(String name) throws UnavailableException {
            created.add(name);
            return switch (name) {
                case "echo" -> new Echo();
                case "fail" -> new Fail();
                default -> throw new UnavailableException(name, "it lacks a part");
            };
        }

        @Override
        public void close() {}
    }

    @Command(description = "Repeat a word.")
    private static final class Echo implements Callable<Integer> {
        @Spec
        CommandSpec spec;

        @Parameters(paramLabel = "WORD")
        String word;

        @Option(names = "--status")
        int status;

        @Override
        public Integer call() {
            spec.commandLine().getOut().println(word);
            return status;
        }
    }

    @Command(description = "Throw.")
    private final class Fail implements Callable<Integer> {
        @Override
        public Integer call() throws Exception {
            if (thrown instanceof Error error) {
                throw error;
            }
            throw (Exception) thrown;
        }
    }
}
