package org.fovea.cli.internal;

import java.io.PrintWriter;
import java.util.spi.ToolProvider;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Version;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** The {@code fovea} command as a service. Its interface is the JDK's, so the launcher needs no class of a bundle. */
@Component(service = ToolProvider.class, property = "name=fovea")
public final class FoveaTool implements ToolProvider {
    private final BundleContext context;
    private final ServiceComponentRuntime components;

    @Activate
    public FoveaTool(BundleContext context, @Reference ServiceComponentRuntime components) {
        this.context = context;
        this.components = components;
    }

    @Override
    public String name() {
        return "fovea";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        Failures failures = new Failures(err, Boolean.parseBoolean(context.getProperty("fovea.debug")));
        try (Subcommands subcommands = new WhiteboardSubcommands(context, components)) {
            return new RootCommand(subcommands, version(), out, err, failures).execute(arguments);
        }
    }

    private String version() {
        Version version = context.getBundle().getVersion();
        return version.getMajor() + "." + version.getMinor() + "." + version.getMicro()
                + (version.getQualifier().isEmpty() ? "" : "-" + version.getQualifier());
    }
}
