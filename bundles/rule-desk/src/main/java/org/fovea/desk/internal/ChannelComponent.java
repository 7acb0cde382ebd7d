package org.fovea.desk.internal;

import java.util.Map;
import org.fovea.desk.internal.channels.Channels;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;

/** One for each file {@code org.fovea.rules.channel-NAME.cfg}. */
@Component(
        immediate = true,
        service = {},
        configurationPid = Channels.PID,
        configurationPolicy = ConfigurationPolicy.REQUIRE)
public final class ChannelComponent {
    private final Channels channels;
    private final String name;

    @Activate
    public ChannelComponent(@Reference ChannelsComponent all, Map<String, Object> settings) {
        channels = all.channels();
        name = Channels.nameOf(settings);
        configure(settings);
    }

    @Modified
    void configure(Map<String, Object> settings) {
        channels.configure(name, settings);
    }

    @Deactivate
    void stop() {
        channels.remove(name);
    }
}
