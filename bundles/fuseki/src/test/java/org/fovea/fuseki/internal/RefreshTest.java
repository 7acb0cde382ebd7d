package org.fovea.fuseki.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.knowledge.KnowledgeClient;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.source.Document;
import org.fovea.knowledge.internal.JenaKnowledgeBase;
import org.fovea.knowledge.internal.remote.JenaKnowledgeClient;
import org.fovea.live.internal.Rig;
import org.junit.jupiter.api.Test;

/** A refresh gives the knowledge base a new class loader, in which Jena starts anew. */
class RefreshTest {
    private static final String QUERY =
            "?pump fsp:providesMeasurement [ a plant:Flow ] BIND(UCASE(STRAFTER(STR(?pump), '#')) AS ?VALUE)";

    @Test
    void startsColdOnTwoThreadsAndLeavesNothingBehind() throws Exception {
        // These threads live on, as those of other bundles would.
        ExecutorService callers = Executors.newFixedThreadPool(2);
        try (Fuseki fuseki = new Fuseki(Fuseki.pumps(2))) {
            Set<Thread> before = Thread.getAllStackTraces().keySet();
            WeakReference<ClassLoader> loader = use(fuseki.url(), callers);

            Rig.await(() -> {
                System.gc();
                return loader.refersTo(null)
                        && Thread.getAllStackTraces().keySet().stream()
                                .filter(thread -> thread.getName().startsWith("HttpClient"))
                                .allMatch(before::contains);
            });
        } finally {
            callers.shutdown();
        }
    }

    private static WeakReference<ClassLoader> use(String url, ExecutorService callers) throws Exception {
        try (Isolated loader = new Isolated()) {
            Callable<List<Object>> work = () -> {
                KnowledgeClient client = (KnowledgeClient) loader.create(JenaKnowledgeClient.class);
                KnowledgeBase base = (KnowledgeBase) loader.create(JenaKnowledgeBase.class);
                Document copy = client.open(new KnowledgeServer(url, Map.of())).fetch();
                return base.read(List.of(copy)).select(QUERY, Map.of(), name -> null);
            };
            for (Future<List<Object>> answer : callers.invokeAll(List.of(work, work))) {
                assertThat(answer.get()).containsExactly("PUMP1", "PUMP2");
            }
            return new WeakReference<>(loader);
        }
    }

    /** Shares only what the bundle imports. */
    private static final class Isolated extends URLClassLoader {
        Isolated() throws IOException {
            super(classPath(), getPlatformClassLoader());
        }

        Object create(Class<?> type) throws ReflectiveOperationException {
            return loadClass(type.getName()).getConstructor().newInstance();
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("org.fovea.api.") || name.startsWith("org.slf4j.")
                    ? Class.forName(name)
                    : super.findClass(name);
        }

        private static URL[] classPath() throws IOException {
            List<URL> entries = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                // The server's modules would start with Jena, and are not in the bundle.
                if (!new File(entry).getName().matches("jena-(?!arq|base|core|iri|langtag).*")) {
                    entries.add(new File(entry).toURI().toURL());
                }
            }
            return entries.toArray(URL[]::new);
        }
    }
}
