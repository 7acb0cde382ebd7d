package org.fovea.api.program;

import java.util.List;
import java.util.Locale;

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
}
