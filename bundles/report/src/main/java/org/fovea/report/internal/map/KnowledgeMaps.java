package org.fovea.report.internal.map;

import java.util.List;
import java.util.Set;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.report.NodeMaps;
import org.fovea.report.internal.json.Json;
import org.osgi.service.component.annotations.Component;

/** Gives the report's map to others. */
@Component
public final class KnowledgeMaps implements NodeMaps {
    @Override
    public String json(List<Knowledge> views) {
        return Json.text(new NodeMap(views).choose(NodeMap.MOST_NODES, Set::of));
    }
}
