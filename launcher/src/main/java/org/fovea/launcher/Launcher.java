package org.fovea.launcher;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.spi.ToolProvider;
import org.apache.felix.framework.Felix;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * A Felix with the bundles of one distribution, ready to execute {@code fovea} commands. Any thread may call it, any
 * number of times. Components are lazy: a command pays only for the services it uses.
 */
public final class Launcher implements AutoCloseable {
    private static final long STOP_MILLIS = 5_000;
    private static final int BAD_INPUT = 2;

    private final Path home;
    private final BundleCache cache;
    private volatile @Nullable Framework framework;
    private boolean closed;

    /** Claims a bundle cache. The caller must {@link #start} it, and {@link #close} it even if that fails. */
    Launcher(Path home) throws LaunchException {
        this.home = home.toAbsolutePath().normalize();
        this.cache = BundleCache.create();
    }

    /** Starts the bundles of the distribution that is unpacked in a folder. */
    public static Launcher start(Path home) throws LaunchException {
        Launcher launcher = new Launcher(home);
        try {
            launcher.start(new ClassArchive());
            return launcher;
        } catch (LaunchException | RuntimeException e) {
            launcher.close();
            throw e;
        }
    }

    synchronized void start(ClassArchive classes) throws LaunchException {
        if (closed) {
            throw new LaunchException("stopped before it had started");
        }
        List<Path> jars = BundleList.read(home, BundleList.CORE);
        Framework felix = new Felix(configuration(home, cache));
        framework = felix;
        try {
            felix.start();
        } catch (BundleException e) {
            throw new LaunchException("cannot start Felix: " + e.getMessage(), e);
        }
        List<Bundle> bundles = install(felix.getBundleContext(), jars);
        // All in one go is quicker. A bundle that is left unresolved says why when it is started.
        felix.adapt(FrameworkWiring.class).resolveBundles(bundles);
        classes.attach(felix.getBundleContext());
        activate(bundles);
    }

    /** A jar that is installed already gives its bundle. */
    private static List<Bundle> install(BundleContext context, List<Path> jars) throws LaunchException {
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : jars) {
            bundles.add(install(context, jar));
        }
        return bundles;
    }

    private synchronized void activate(List<Bundle> bundles) throws LaunchException {
        for (Bundle bundle : bundles) {
            try {
                bundle.start(Bundle.START_TRANSIENT);
            } catch (BundleException e) {
                throw new LaunchException("cannot start the bundle " + bundle.getSymbolicName() + ": " + why(e), e);
            }
        }
    }

    /** Executes one command line, given without the leading {@code fovea}, and returns its exit status. */
    public int execute(List<String> arguments, PrintWriter out, PrintWriter err) throws LaunchException {
        BundleContext context = Objects.requireNonNull(framework).getBundleContext();
        if (!isCore(context, arguments)
                && Files.exists(home.resolve("lib/fovea").resolve(BundleList.HOME))) {
            activate(install(context, BundleList.read(home, BundleList.HOME)));
        }
        try (Plugins plugins = new Plugins(context)) {
            plugins.start(Plugins.named(arguments));
            String[] words = arguments.toArray(new String[0]);
            List<String> clusters = Plugins.values(ClusterOption.OPTION, arguments);
            if (clusters.isEmpty()) {
                return root(context).run(out, err, words);
            }
            activate(install(context, BundleList.read(home, BundleList.CLUSTER)));
            ToolProvider root = root(context);
            return ClusterOption.around(context, clusters.get(0), out, err, () -> root.run(out, err, words));
        } catch (Plugins.UnusableException e) {
            err.println(e.getMessage());
            return BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Any other command line may need the remaining commands, if only to list them. */
    private static boolean isCore(BundleContext context, List<String> arguments) {
        String first = arguments.isEmpty() ? "" : arguments.get(0);
        try {
            return first.equals("--version")
                    || (first.matches("[a-z]+")
                            && context.getAllServiceReferences(null, "(fovea.command=" + first + ")") != null);
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ToolProvider root(BundleContext context) throws LaunchException {
        ServiceReference<ToolProvider> reference = context.getServiceReference(ToolProvider.class);
        ToolProvider root = reference == null ? null : context.getService(reference);
        if (root == null) {
            throw new LaunchException("no bundle provides the fovea command; FOVEA_DEBUG=1 shows the bundles' errors");
        }
        return root;
    }

    /** Stops the bundles and removes the bundle cache. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            Framework felix = framework;
            if (felix != null) {
                felix.stop();
                felix.waitForStop(STOP_MILLIS);
            }
        } catch (BundleException e) {
            throw new IllegalStateException("cannot stop Felix", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            cache.delete();
        }
    }

    /** bin/fovea turns FOVEA_DEBUG into this property. */
    static boolean debugging() {
        return Boolean.getBoolean("fovea.debug");
    }

    private static Bundle install(BundleContext context, Path jar) throws LaunchException {
        try {
            // By reference: the jar is read where it lies instead of being copied to the cache.
            return context.installBundle("reference:" + jar.toUri());
        } catch (BundleException e) {
            throw new LaunchException("cannot install " + jar + ": " + why(e), e);
        }
    }

    /** Felix says what is missing twice, and hides a broken jar or activator in the cause. */
    static String why(BundleException failure) {
        Throwable cause = failure.getCause();
        return String.valueOf(cause == null ? failure.getMessage() : cause)
                .replaceFirst("(?s)^.*?(missing requirement) \\[.*?] (.*) Unresolved requirements.*", "$1 $2");
    }

    private static Map<String, String> configuration(Path home, BundleCache cache) {
        Map<String, String> settings = new HashMap<>();
        settings.put("fovea.home", home.toString());
        settings.put(Constants.FRAMEWORK_STORAGE, cache.folder().toString());
        settings.put("felix.cache.locking", "false");
        // The libraries log to the launcher's SLF4J, which discards everything.
        settings.put(
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                "org.slf4j;org.slf4j.event;org.slf4j.helpers;org.slf4j.spi;version=2.0.17");
        // As in Karaf: the JDK's internals are visible, and the launcher's class path is not.
        settings.put(Constants.FRAMEWORK_BOOTDELEGATION, "sun.*,com.sun.*,jdk.internal.reflect");
        settings.put("felix.bootdelegation.implicit", "false");
        // URL handlers are global to the JVM, and no bundle of ours registers one.
        settings.put("felix.service.urlhandlers", "false");
        settings.put("felix.log.level", debugging() ? "2" : "0");
        settings.put("ds.log.enabled", Boolean.toString(debugging()));
        return settings;
    }
}
