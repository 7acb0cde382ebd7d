package org.fovea.learning.internal.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.learning.LookupTable;
import org.fovea.api.learning.Setting;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.learning.internal.shared.Documents;

/** The answer to a query over RDF files, tables of nodes or a SPARQL server's dataset. */
public final class SparqlTable implements LookupTable {
    private final Supplier<KnowledgeBase> base;
    private final Supplier<KnowledgeClient> client;

    public SparqlTable(Supplier<KnowledgeBase> base, Supplier<KnowledgeClient> client) {
        this.base = base;
        this.client = client;
    }

    @Override
    public String name() {
        return "sparql";
    }

    @Override
    public Query open(Setting definition, Path folder) {
        definition.only("knowledge", "query");
        List<String> parts = definition.require("knowledge").items().stream()
                .map(Setting::text)
                .toList();
        Setting query = definition.require("query");
        String text = query.text();
        return () -> {
            Knowledge knowledge = base.get()
                    .read(parts.stream().map(part -> fetch(part, folder)).toList());
            try {
                return knowledge.table(text, TableReader.MOST_ROWS + 1);
            } catch (InputException e) {
                throw query.error(e.diagnostics().get(0).message());
            }
        };
    }

    private Document fetch(String part, Path folder) {
        return KnowledgeServer.isUrl(part)
                ? client.get().open(new KnowledgeServer(part, Map.of())).fetch()
                : Documents.read(folder.resolve(part));
    }
}
