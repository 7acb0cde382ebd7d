package org.fovea.api.knowledge;

import org.fovea.api.source.Document;

/** Service: copies knowledge from Fuseki and other SPARQL servers. Any thread. */
public interface KnowledgeClient {
    /** Contacts no server yet. Throws an InputException for a faulty URL or setting. */
    Dataset open(KnowledgeServer server);

    /** A dataset on a server. One thread at a time. Neither its name nor any message holds a credential. */
    interface Dataset {
        /** Its URL. */
        String name();

        /**
         * All its triples at one moment, with its prefixes, as Turtle. The same data gives the same bytes. Throws an
         * InputException once the retries are used up, or if the thread is interrupted.
         */
        Document fetch();
    }
}
