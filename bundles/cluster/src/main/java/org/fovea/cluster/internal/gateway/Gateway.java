package org.fovea.cluster.internal.gateway;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.live.Deployments;
import org.fovea.api.source.Document;
import org.fovea.api.template.TemplateRepository;
import org.fovea.cluster.internal.Node;

/** The live services on a node that has no processing. Connectors, folders and routes use them as on any server. */
public final class Gateway {
    private final Coordinators all;
    private final Placement placement;

    public Gateway(Node node, KnowledgeBase knowledge, TemplateRepository repository) {
        all = new Coordinators(node, node.settings().coordinators());
        Map<String, Deployments> each = new LinkedHashMap<>();
        node.settings()
                .coordinators()
                .forEach(name -> each.put(name, new Coordinators(node, List.of(name)).service(Deployments.class)));
        placement = new Placement(each, knowledge, repository);
    }

    @SuppressWarnings("unchecked") // The arguments are those of Deployments.putTemplate.
    public <T> T service(Class<T> type) {
        return Coordinators.proxy(
                type,
                (proxy, method, arguments) -> method.getName().equals("putTemplate")
                        ? placement.put(
                                (Document) arguments[0], (Map<String, String>) arguments[1], (String) arguments[2])
                        : all.invoke(proxy, method, arguments));
    }
}
