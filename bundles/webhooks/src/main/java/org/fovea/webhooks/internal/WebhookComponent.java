package org.fovea.webhooks.internal;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.api.live.HealthCheck;
import org.fovea.api.live.OutputSink;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;

/** One for each configuration of the factory {@code org.fovea.webhooks}. It is a sink only if its settings are sound. */
@Component(
        immediate = true,
        service = HealthCheck.class,
        configurationPid = "org.fovea.webhooks",
        configurationPolicy = ConfigurationPolicy.REQUIRE)
public final class WebhookComponent implements HealthCheck {
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable Webhook webhook;
    private @Nullable ServiceRegistration<OutputSink> registration;

    @Activate
    public WebhookComponent(BundleContext context, Map<String, Object> settings) {
        String name = WebhookSettings.nameOf(settings);
        try {
            webhook = new Webhook(name, WebhookSettings.of(settings), Clock.systemUTC());
            registration = context.registerService(OutputSink.class, webhook, null);
        } catch (IllegalArgumentException e) {
            findings.add(new Finding("webhook/" + name, Level.DEGRADED, "nothing is sent: " + e.getMessage()));
        }
    }

    @Deactivate
    void stop() {
        if (registration != null) {
            registration.unregister();
        }
        if (webhook != null) {
            webhook.close();
        }
    }

    /** How deliveries go is for the runtime to say, which does the retrying. */
    @Override
    public List<Finding> check() {
        return List.copyOf(findings);
    }
}
