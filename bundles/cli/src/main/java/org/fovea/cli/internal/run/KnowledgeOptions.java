package org.fovea.cli.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.KnowledgeServer;
import picocli.CommandLine.Option;

/** The option {@code --knowledge}, which names files and servers. */
final class KnowledgeOptions {
    private static final Map<String, String> VARIABLES = Map.of(
            "user", "FOVEA_KNOWLEDGE_USER", "password", "FOVEA_KNOWLEDGE_PASSWORD", "token", "FOVEA_KNOWLEDGE_TOKEN");

    @Option(
            names = "--knowledge",
            paramLabel = "FILE|URL",
            description = "The plant or network: RDF, a table of nodes or links, or a Fuseki dataset such as"
                    + " http://host:3030/plant. Repeatable. A server's login is taken from FOVEA_KNOWLEDGE_USER and"
                    + " FOVEA_KNOWLEDGE_PASSWORD, or FOVEA_KNOWLEDGE_TOKEN.")
    private List<String> given = new ArrayList<>();

    boolean isEmpty() {
        return given.isEmpty();
    }

    /** As typed. */
    List<Path> files() {
        return given.stream()
                .filter(text -> !KnowledgeServer.isUrl(text))
                .map(Path::of)
                .toList();
    }

    /** Credentials come from the environment, since other users of the machine can see a command's arguments. */
    List<KnowledgeServer> servers() {
        Map<String, String> credentials = new HashMap<>();
        VARIABLES.forEach((setting, variable) -> {
            String value = System.getenv(variable);
            if (value != null && !value.isEmpty()) {
                credentials.put(setting, value);
            }
        });
        return given.stream()
                .filter(KnowledgeServer::isUrl)
                .map(url -> new KnowledgeServer(url, credentials))
                .toList();
    }
}
