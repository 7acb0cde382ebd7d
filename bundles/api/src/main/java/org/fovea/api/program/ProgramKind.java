package org.fovea.api.program;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of program, which are known even while their language is not installed. */
public enum ProgramKind {
    APPLICATION("applications", "fovea-rules", List.of(".yaml", ".yml")),
    EML("eml", "fovea-eml", List.of(".xml", ".eml")),
    PIPELINE("pipelines", "fovea-learning", List.of(".yaml", ".yml", ".json", ".pipeline"));

    private final String collection;
    private final String feature;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    ProgramKind(String collection, String feature, List<String> extensions) {
        this.collection = collection;
        this.feature = feature;
        this.extensions = extensions;
    }

    /** As in its option, {@code --application}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its route under {@code /api}, and its watched folder. */
    public String collection() {
        return collection;
    }

    /** The Karaf feature that brings its language. */
    public String feature() {
        return feature;
    }

    /** How the names of its files end. */
    public List<String> extensions() {
        return extensions;
    }

    /** Those that a file can be of, by its name. One whose word it holds comes first, as for {@code a.pipeline.yaml}. */
    public static List<ProgramKind> ofFile(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(kind -> kind.extensions.stream().anyMatch(lower::endsWith))
                .sorted(Comparator.comparing(kind -> !lower.contains("." + kind.word())))
                .toList();
    }
}
