package org.fovea.folders.internal.watch;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Operations;
import org.fovea.api.source.Document;

/** What a watched folder holds. Knowledge comes first, so that templates find it. */
enum Kind {
    KNOWLEDGE(
            "knowledge",
            "(ttl|turtle|nt|nq|n3|trig|rdf|owl|xml|trix|jsonld|rj|csv|tsv)(\\.gz)?",
            Set.of("put-knowledge", "remove-knowledge")),
    TEMPLATE("templates", "sptl", Set.of("deploy", "remove"));

    /** Who the journal says made the folders' changes. */
    static final String WHO = "watched folder";

    private final String folder;
    private final Pattern fileName;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> actions;

    Kind(String folder, String extensions, Set<String> actions) {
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

    Optional<Document> deployed(Deployments deployments, String name) {
        return this == TEMPLATE ? deployments.template(name) : deployments.knowledgePart(name);
    }

    void deploy(Deployments deployments, Document document) {
        if (this == TEMPLATE) {
            deployments.putTemplate(document, Map.of(), WHO);
        } else {
            deployments.putKnowledge(document, WHO);
        }
    }

    boolean remove(Deployments deployments, String name) {
        return this == TEMPLATE ? deployments.removeTemplate(name, false, WHO) : deployments.removeKnowledge(name, WHO);
    }
}
