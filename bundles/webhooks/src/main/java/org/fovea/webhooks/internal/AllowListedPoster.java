package org.fovea.webhooks.internal;

import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.fovea.api.http.HttpPoster;
import org.fovea.api.live.HealthCheck;
import org.fovea.support.SettingValues;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;

/** Posts for other bundles. While its settings are faulty, no host is listed. */
@Component(
        service = {HttpPoster.class, HealthCheck.class},
        configurationPid = AllowListedPoster.PID)
public final class AllowListedPoster implements HttpPoster, HealthCheck, AutoCloseable {
    static final String PID = "org.fovea.outbound";

    private final Sender sender = new Sender("outbound", Clock.systemUTC());
    private volatile AllowList hosts = AllowList.EMPTY;
    private volatile List<Finding> findings = List.of();

    @Activate
    public AllowListedPoster(Map<String, Object> settings) {
        configure(settings);
    }

    @Modified
    public void configure(Map<String, Object> settings) {
        try {
            SettingValues values = new SettingValues(settings);
            AllowList listed = AllowList.parse(values.text("hosts", ""));
            values.refuseUnknownKeys();
            hosts = listed;
            findings = List.of();
        } catch (IllegalArgumentException e) {
            hosts = AllowList.EMPTY;
            findings = List.of(new Finding("outbound", Level.DEGRADED, PID + ": " + e.getMessage()));
        }
    }

    @Override
    public URI allowed(String url) {
        URI address = configured(url);
        if (!hosts.admits(address)) {
            throw new IllegalArgumentException("the server may not post to " + address.getAuthority()
                    + "; an administrator can add it to hosts in " + PID);
        }
        return address;
    }

    @Override
    public URI configured(String url) {
        return WebhookSettings.url(url.strip());
    }

    @Override
    public void post(Post post) throws IOException, InterruptedException {
        try {
            allowed(post.url().toString());
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
        sender.send(post);
    }

    @Override
    public void postAsConfigured(Post post) throws IOException, InterruptedException {
        sender.send(post);
    }

    @Override
    public List<Finding> check() {
        return findings;
    }

    @Deactivate
    @Override
    public void close() {
        sender.close();
    }
}
