package org.fovea.knowledge.internal.remote;

import org.apache.jena.http.HttpEnv;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.knowledge.internal.graph.JenaStart;
import org.osgi.service.component.annotations.Component;

/** Reads from SPARQL servers with Jena's client. */
@Component
public final class JenaKnowledgeClient implements KnowledgeClient {
    @Override
    public Dataset open(KnowledgeServer server) {
        Settings settings = Settings.of(server);
        JenaStart.ensure();
        // Jena's default client is never used here. Its thread would keep this bundle's classes, and they the thread.
        HttpEnv.setDftHttpClient(null);
        return new RemoteDataset(settings);
    }
}
