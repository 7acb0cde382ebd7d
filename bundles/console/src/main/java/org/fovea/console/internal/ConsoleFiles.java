package org.fovea.console.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.fovea.api.live.WebFiles;
import org.fovea.api.source.Document;
import org.osgi.service.component.annotations.Component;

/** The console's page, script and styles, as the front end's build has put them into this bundle. */
@Component
public final class ConsoleFiles implements WebFiles {
    @Override
    public Optional<Document> find(String name) {
        try (InputStream in = ConsoleFiles.class.getResourceAsStream("page/" + name)) {
            return in == null ? Optional.empty() : Optional.of(new Document(name, in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
