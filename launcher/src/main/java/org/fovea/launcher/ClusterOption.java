package org.fovea.launcher;

import java.io.PrintWriter;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.spi.ToolProvider;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;

/** Acts on {@code --cluster}: joins before the command's components are made, so that they get the bridge's services. */
final class ClusterOption {
    static final String OPTION = "--cluster";

    private ClusterOption() {}

    /** The cluster's bundles must have been started. Returns the exit status. */
    static int around(BundleContext context, String home, PrintWriter out, PrintWriter err, IntSupplier command)
            throws LaunchException {
        ToolProvider membership = membership(context);
        int status = membership.run(out, err, home);
        if (status != 0) {
            return status;
        }
        try {
            return command.getAsInt();
        } finally {
            membership.run(out, err);
        }
    }

    private static ToolProvider membership(BundleContext context) throws LaunchException {
        try {
            return context.getServiceReferences(ToolProvider.class, "(name=cluster)").stream()
                    .map(context::getService)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow(
                            () -> new LaunchException("the cluster's bundle has not started; FOVEA_DEBUG=1 shows why"));
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
