package org.fovea.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleRevision;

/**
 * The bundles that a command line names with {@code --bundle}. They are there before any of the command's components
 * is made, so a service of higher ranking is the one that gets used. Closing removes them.
 */
final class Plugins implements AutoCloseable {
    private static final String OPTION = "--bundle";

    private final BundleContext context;
    private final Map<Bundle, String> installed = new LinkedHashMap<>();

    Plugins(BundleContext context) {
        this.context = context;
    }

    static List<String> named(List<String> arguments) {
        return values(OPTION, arguments);
    }

    /** What a command line gives for an option. */
    static List<String> values(String option, List<String> arguments) {
        List<String> values = new ArrayList<>();
        for (int i = 1; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
            if (arguments.get(i).startsWith(option + "=")) {
                values.add(arguments.get(i).substring(option.length() + 1));
            } else if (arguments.get(i - 1).equals(option) && !arguments.get(i).startsWith("--")) {
                values.add(arguments.get(i));
            }
        }
        return values;
    }

    void start(List<String> jars) throws UnusableException {
        // The commands refuse the option where nothing has acted on it, as in Karaf's shell.
        System.setProperty("fovea.bundles.installed", "true");
        for (String jar : jars) {
            installed.put(install(jar), jar);
        }
        for (Map.Entry<Bundle, String> plugin : installed.entrySet()) {
            try {
                if ((plugin.getKey().adapt(BundleRevision.class).getTypes() & BundleRevision.TYPE_FRAGMENT) != 0) {
                    throw new UnusableException(plugin.getValue(), "this is a fragment, which cannot be started");
                }
                plugin.getKey().start();
            } catch (BundleException e) {
                throw new UnusableException(plugin.getValue(), "the bundle cannot start: " + Launcher.why(e));
            }
        }
        for (Map.Entry<Bundle, String> plugin : installed.entrySet()) {
            Optional<String> fault = new ComponentCheck(context).firstFault(plugin.getKey());
            if (fault.isPresent()) {
                throw new UnusableException(plugin.getValue(), fault.get());
            }
        }
    }

    private Bundle install(String jar) throws UnusableException {
        Path file = Path.of(jar);
        if (!Files.isRegularFile(file)) {
            throw new UnusableException(jar, Files.isDirectory(file) ? "this is a folder, not a jar" : "no such file");
        }
        if (!Files.isReadable(file)) {
            throw new UnusableException(jar, "permission denied");
        }
        try (JarFile archive = new JarFile(file.toFile(), false)) {
            Manifest manifest = archive.getManifest();
            if (manifest == null || manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME) == null) {
                throw new UnusableException(jar, "this jar is not a bundle: its manifest has no Bundle-SymbolicName");
            }
            return context.installBundle("plugin:" + jar, Files.newInputStream(file));
        } catch (IOException e) {
            throw new UnusableException(jar, "this is not a jar: " + e.getMessage());
        } catch (BundleException e) {
            throw new UnusableException(
                    jar,
                    e.getType() == BundleException.DUPLICATE_BUNDLE_ERROR
                            ? "a bundle of this name and version is already there; give it a name of its own"
                            : "the bundle cannot be installed: " + Launcher.why(e));
        }
    }

    @Override
    public void close() throws LaunchException {
        for (Bundle bundle : installed.keySet()) {
            try {
                bundle.uninstall();
            } catch (BundleException e) {
                throw new LaunchException("cannot remove " + bundle.getLocation() + ": " + Launcher.why(e), e);
            }
        }
    }

    /** The user's jar is at fault. The message names it. */
    static final class UnusableException extends Exception {
        private static final long serialVersionUID = 1;

        UnusableException(String jar, String why) {
            super(jar + ": " + why);
        }
    }
}
