package org.fovea.cli.internal.compare;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.fovea.api.results.Log;
import org.fovea.cli.internal.compare.RecordedRun.Story;
import org.fovea.cli.internal.run.SummaryText;
import org.fovea.json.JsonWriter;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fovea diff}. */
@Component(service = Callable.class, scope = ServiceScope.PROTOTYPE, property = "fovea.command=diff")
@Command(name = "diff", description = "Compares two runs, situation by situation. Exits with 1 if they differ.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class DiffCommand implements Callable<Integer> {
    private static final int INDICATIONS_SHOWN = 5;
    private static final Comparison COMPARISON = new Comparison("A", "B", false);

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OUT_A", description = "An output folder.")
    private Path folderA;

    @Parameters(index = "1", paramLabel = "OUT_B", description = "Another.")
    private Path folderB;

    @Override
    public Integer call() {
        boolean byTemplate = RecordedRun.hasSeveralTemplates(folderA) || RecordedRun.hasSeveralTemplates(folderB);
        RecordedRun a = new RecordedRun(folderA, byTemplate);
        RecordedRun b = new RecordedRun(folderB, byTemplate);
        Stream.of(folderA, folderB)
                .filter(folder -> Files.notExists(folder.resolve("summary.json")))
                .forEach(folder -> spec.commandLine()
                        .getErr()
                        .println(folder + ": warning: it has no summary.json, so its run may not have finished"));
        PrintWriter out = spec.commandLine().getOut();
        int same = 0;
        int changed = 0;
        for (Story story : a.stories().values()) {
            Story twin = b.stories().get(story.origin());
            List<String> differences = twin == null ? List.of() : differences(story, twin);
            if (twin == null) {
                out.println(alone("A", story));
            } else if (differences.isEmpty()) {
                same++;
            } else {
                changed++;
                out.println("Situation " + story.number()
                        + (story.number().equals(twin.number()) ? "" : " (" + twin.number() + " in B)") + ", from "
                        + story.origin() + ", differs");
                differences.forEach(line -> out.println("  " + line));
            }
        }
        b.stories().values().stream()
                .filter(story -> !a.stories().containsKey(story.origin()))
                .forEach(story -> out.println(alone("B", story)));
        int indications = compareIndications(a.classifications(), b.classifications(), out);
        int onlyA = a.stories().size() - same - changed;
        int onlyB = b.stories().size() - same - changed;
        int lines = compareLines(Log.RESPONSES, out) + compareLines(Log.MATCHES, out);
        if (changed + onlyA + onlyB + indications + lines == 0) {
            int written = linesOf(folderA, Log.RESPONSES).size()
                    + linesOf(folderA, Log.MATCHES).size();
            out.println("The runs are the same: " + SummaryText.count(same, "situation") + ", "
                    + SummaryText.count(a.classifications().size(), "indication")
                    + (written == 0 ? "" : ", " + SummaryText.count(written, "line") + " of programs"));
            return 0;
        }
        out.println("Situations: " + same + " the same, " + changed + " changed, " + onlyA + " only in A, " + onlyB
                + " only in B. Indications: " + indications + " changed"
                + (lines == 0 ? "" : ". Lines of programs: " + lines + " in one run only"));
        return 1;
    }

    /** Returns how many lines only one side has. Two versions of a file need not have one name, so that is left out. */
    private int compareLines(Log log, PrintWriter out) {
        List<String> a = linesOf(folderA, log);
        List<String> b = linesOf(folderB, log);
        return unmatched(log, "A", a, b, out) + unmatched(log, "B", b, a, out);
    }

    private static int unmatched(Log log, String side, List<String> own, List<String> other, PrintWriter out) {
        Map<String, Integer> left = new HashMap<>();
        other.forEach(line -> left.merge(line, 1, Integer::sum));
        int count = 0;
        for (int i = 0; i < own.size(); i++) {
            if (left.merge(own.get(i), -1, Integer::sum) < 0 && count++ < INDICATIONS_SHOWN) {
                out.println("Line " + (i + 1) + " of " + log.fileName() + " is only in " + side + ": "
                        + Comparison.shorten(own.get(i)));
            }
        }
        return count;
    }

    private static List<String> linesOf(Path folder, Log log) {
        Path file = folder.resolve(log.fileName());
        List<JsonFiles.Line> lines = Files.exists(file) ? JsonFiles.read(file) : List.of();
        lines.forEach(line -> line.fields().remove("program"));
        return lines.stream().map(line -> JsonWriter.PLAIN.text(line.fields())).toList();
    }

    private static String alone(String side, Story story) {
        return "Situation " + story.number() + ", from " + story.origin() + ", is only in " + side + ": "
                + ending(story);
    }

    private static List<String> differences(Story a, Story b) {
        List<String> lines = new ArrayList<>();
        if (!ending(a).equals(ending(b))) {
            lines.add("A: " + ending(a));
            lines.add("B: " + ending(b));
        }
        lines.addAll(firstDifference("registration", a.registrations(), b.registrations()));
        lines.addAll(firstDifference("result", a.results(), b.results()));
        return lines;
    }

    private static List<String> firstDifference(
            String kind, List<Map<String, @Nullable Object>> a, List<Map<String, @Nullable Object>> b) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            List<String> differences = COMPARISON.differences(a.get(i), b.get(i));
            if (!differences.isEmpty()) {
                String heading = "the first " + kind + " that differs is of iteration "
                        + a.get(i).get("iteration");
                return Stream.concat(Stream.of(heading), differences.stream().map(line -> "  " + line))
                        .toList();
            }
        }
        return a.size() == b.size()
                ? List.of()
                : List.of("A has " + SummaryText.count(a.size(), kind) + ", B has " + b.size());
    }

    private static String ending(Story story) {
        if (story.results().isEmpty()) {
            return "no results";
        }
        Map<String, @Nullable Object> last = story.results().get(story.results().size() - 1);
        return last.get("type") + " at " + last.get("end") + " after iteration " + last.get("iteration") + ", with "
                + SummaryText.count(story.results().size() - 1L, "interim result");
    }

    private static int compareIndications(Map<String, Object> a, Map<String, Object> b, PrintWriter out) {
        List<String> changed = Stream.concat(a.keySet().stream(), b.keySet().stream())
                .distinct()
                .filter(origin -> !Objects.equals(a.get(origin), b.get(origin)))
                .toList();
        changed.stream()
                .limit(INDICATIONS_SHOWN)
                .forEach(origin -> out.println("Indication of " + origin + ": A " + a.getOrDefault(origin, "not raised")
                        + ", B " + b.getOrDefault(origin, "not raised")));
        return changed.size();
    }
}
