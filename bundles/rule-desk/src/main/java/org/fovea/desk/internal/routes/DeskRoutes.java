package org.fovea.desk.internal.routes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.fovea.api.http.WebRoute;
import org.fovea.api.http.WebRoutes;

/** All routes of rule management, with their description. */
public record DeskRoutes(List<WebRoute> routes) implements WebRoutes {
    @Override
    public String description() {
        try (InputStream in = Objects.requireNonNull(DeskRoutes.class.getResourceAsStream("openapi.json"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
