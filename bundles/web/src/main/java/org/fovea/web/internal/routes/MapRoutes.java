package org.fovea.web.internal.routes;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.live.StoredEvents;
import org.fovea.api.report.NodeMaps;
import org.fovea.api.source.Document;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.web.internal.http.Reply;
import org.fovea.web.internal.http.Route;
import org.fovea.web.internal.http.Slot;
import org.jspecify.annotations.Nullable;

/** The knowledge as a map. Laying it out can take seconds, so the last one is kept. */
public final class MapRoutes {
    private final Slot<StoredEvents> stored;
    private final Slot<NodeMaps> maps;
    private @Nullable Drawn last;

    public MapRoutes(Services services) {
        this.stored = services.events();
        this.maps = services.maps();
    }

    private record Drawn(List<Knowledge> views, Document json, String version) {}

    public List<Route> routes() {
        return List.of(Route.view("/api/map", exchange -> {
            Drawn map = current();
            return Reply.tagged(exchange, "application/json", map.json().content(), map.version());
        }));
    }

    private synchronized Drawn current() {
        StoredEvents server = stored.get();
        List<Knowledge> views = Stream.concat(
                        Stream.of(server.knowledge()),
                        server.templates().stream().map(ScenarioTemplate::knowledge))
                .toList();
        if (last == null || !last.views().equals(views)) {
            Document json = new Document("map", maps.get().json(views).getBytes(StandardCharsets.UTF_8));
            last = new Drawn(views, json, json.sha256());
        }
        return last;
    }
}
