package org.fovea.folders.internal.watch;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fovea.api.live.Operations;
import org.fovea.api.program.ProgramKind;
import org.jspecify.annotations.Nullable;

/** What a watched folder holds. Knowledge comes first, so that templates find it. */
enum Kind {
    KNOWLEDGE(
            "knowledge",
            "(ttl|turtle|nt|nq|n3|trig|rdf|owl|xml|trix|jsonld|rj|csv|tsv)(\\.gz)?",
            Set.of("put-knowledge", "remove-knowledge"),
            null),
    MODEL("models", "json", Set.of("deploy-model"), null),
    TABLE("tables", "(yaml|yml)", Set.of(), null),
    TEMPLATE("templates", "sptl", Set.of("deploy", "remove"), null),
    APPLICATION(ProgramKind.APPLICATION),
    EML(ProgramKind.EML),
    PIPELINE(ProgramKind.PIPELINE);

    /** Who the journal says made the folders' changes. */
    static final String WHO = "watched folder";

    private final String folder;
    private final Pattern fileName;
    private final @Nullable ProgramKind program;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> actions;

    Kind(ProgramKind program) {
        this(
                program.collection(),
                program.extensions().stream()
                        .map(ending -> ending.substring(1))
                        .collect(Collectors.joining("|", "(", ")")),
                Set.of("deploy-program", "remove-program"),
                program);
    }

    Kind(String folder, String extensions, Set<String> actions, @Nullable ProgramKind program) {
        this.program = program;
        this.folder = folder;
        this.fileName = Pattern.compile(".+\\." + extensions, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
        this.actions = actions;
    }

    String folder() {
        return folder;
    }

    boolean takes(String name) {
        return fileName.matcher(name).matches();
    }

    boolean isChangedBy(Operations.Action action) {
        return actions.contains(action.kind());
    }

    /** Whether its files bring versions, and need the feature that reads models. */
    boolean isVersioned() {
        return this == MODEL || this == TABLE;
    }

    /** Null unless it holds programs. */
    @Nullable
    ProgramKind program() {
        return program;
    }
}
