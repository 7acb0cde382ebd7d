package org.fovea.live.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.fovea.api.live.Home;
import org.fovea.api.source.InputException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Offers the home in a server. Bare Felix has none, so nothing of a server starts there. */
@Component(
        immediate = true,
        service = {})
public final class HomeComponent {
    private final Registrations registrations;
    private @Nullable LockedHome home;

    @Activate
    public HomeComponent(BundleContext bundle) {
        registrations = new Registrations(bundle);
        String named = bundle.getProperty(Home.PROPERTY);
        String karaf = bundle.getProperty("karaf.base");
        if (named != null || karaf != null) {
            try {
                home = new LockedHome(named != null ? Path.of(named) : Path.of(karaf, "fovea"));
                registrations.add(Home.class, home);
            } catch (InputException e) {
                registrations.addFailure("home", e);
            }
        }
    }

    @Deactivate
    void deactivate() throws IOException {
        registrations.withdraw();
        if (home != null) {
            home.close();
        }
    }
}
