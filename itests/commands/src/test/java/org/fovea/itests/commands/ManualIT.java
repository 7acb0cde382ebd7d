package org.fovea.itests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fovea.itests.commands.Fovea.HOME;
import static org.fovea.itests.commands.Fovea.ROOT;
import static org.fovea.itests.commands.Fovea.fovea;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the manual's examples. A block marked with a file's name adds to that file, and a console block's commands must
 * print what it shows, where three dots stand for anything.
 */
class ManualIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*) ?(\\S*)\\n(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]*)(?:#([^)]+))?\\)");

    static List<Path> pages() throws IOException {
        return Stream.concat(Stream.of(ROOT.resolve("README.md")), files("docs", ".md").stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesDoWhatThePageSays(Path page, @TempDir Path folder) throws Exception {
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            String text = block.group(3);
            if (block.group(1).equals("console")) {
                for (String step : text.substring(2).split("(?m)^\\$ ")) {
                    type(step, folder);
                }
            } else if (block.group(2).contains(".")) {
                Path file = folder.resolve(block.group(2));
                Files.writeString(
                        file,
                        Files.exists(file) ? "\n" + text : text,
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            } else if (block.group(1).equals("sptl")) {
                assertThat(testedTemplates())
                        .as("a fragment must come from a template that runs")
                        .contains(words(text));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        for (Matcher link = LINK.matcher(BLOCK.matcher(Files.readString(page)).replaceAll("")); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(heading -> heading.toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w -]", "")
                                        .strip()
                                        .replace(' ', '-')))
                        .contains(link.group(2));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "drools"})
    void exampleFoldersGiveTheirExpectedOutput(String engine) {
        assertThat(fovea("test", ROOT.resolve("docs/examples"), "--engine", engine)
                        .expect(0)
                        .out())
                .contains(" passed, 0 failed");
    }

    private static void type(String step, Path folder) throws Exception {
        String command = step.substring(0, step.indexOf('\n'));
        String shown = step.substring(command.length() + 1);
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment()
                .merge("PATH", HOME.resolve("bin").toString(), (path, bin) -> bin + File.pathSeparator + path);
        String printed = new String(shell.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String expected = Arrays.stream(shown.split("(?m)^\\.\\.\\.\\n|\\.\\.\\.", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*"));
        assertThat(printed).as(command).matches(Pattern.compile(expected, Pattern.DOTALL));
    }

    private static String testedTemplates() throws IOException {
        StringBuilder all = new StringBuilder();
        for (String folder : List.of("templates", "docs/examples")) {
            for (Path template : files(folder, ".sptl")) {
                all.append(words(Files.readString(template)));
            }
        }
        return all.toString();
    }

    private static String words(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
