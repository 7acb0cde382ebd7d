package org.fovea.cluster.internal.gateway;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.api.knowledge.KnowledgeBase;
import org.fovea.api.template.TemplateRepository;
import org.fovea.cluster.internal.Node;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Registers a gateway's services. */
@Component(
        immediate = true,
        service = {})
public final class GatewayComponent {
    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();

    @Activate
    public GatewayComponent(
            @Reference(target = "(" + Node.DOES + "=gateway)") Node node,
            @Reference KnowledgeBase knowledge,
            @Reference TemplateRepository repository,
            BundleContext bundle) {
        Gateway gateway = new Gateway(node, knowledge, repository);
        Operation.SERVICES.forEach(type -> registrations.add(bundle.registerService(
                type.getName(), gateway.service(type), FrameworkUtil.asDictionary(Map.of("fovea.remote", true)))));
    }

    @Deactivate
    void deactivate() {
        registrations.forEach(ServiceRegistration::unregister);
    }
}
