package org.fovea.shell.internal;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.felix.gogo.runtime.threadio.ThreadIOImpl;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.api.console.Candidate;
import org.apache.karaf.shell.api.console.Session;
import org.apache.karaf.shell.impl.action.command.ManagerImpl;
import org.apache.karaf.shell.impl.console.SessionFactoryImpl;
import org.apache.karaf.shell.support.parsing.DefaultParser;
import org.fovea.shell.internal.support.FoveaCommand;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** Karaf's own shell with our commands, on a list of services in place of a framework. */
final class Console implements AutoCloseable {
    private final ThreadIOImpl threadIo = new ThreadIOImpl();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Map<Object, Object> byReference = new IdentityHashMap<>();
    private final Map<Class<?>, Object> services;
    private final Session session;

    Console(Map<Class<?>, Object> services, Path folder) throws Exception {
        this.services = services;
        threadIo.start();
        SessionFactoryImpl shell = new SessionFactoryImpl(threadIo);
        shell.getRegistry().register(context());
        ManagerImpl manager = new ManagerImpl(shell.getRegistry(), shell.getRegistry());
        annotatedClasses().forEach(manager::register);
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        session = shell.create(InputStream.nullInputStream(), out, out);
        session.currentDir(folder);
    }

    String run(String command) throws Exception {
        printed.reset();
        session.execute("fovea:" + command);
        return printed.toString(StandardCharsets.UTF_8);
    }

    /** What the tab key offers at the end of a line. */
    List<String> complete(String typed) {
        String line = "fovea:" + typed;
        List<Candidate> candidates = new ArrayList<>();
        session.getRegistry()
                .getCommand(FoveaCommand.SCOPE, typed.substring(0, typed.indexOf(' ')))
                .getCompleter(true)
                .completeCandidates(session, new DefaultParser().parse(session, line, line.length()), candidates);
        return candidates.stream().map(Candidate::value).toList();
    }

    @Override
    public void close() {
        session.close();
        threadIo.stop();
    }

    private BundleContext context() {
        return proxy(BundleContext.class, (context, method, arguments) -> switch (method.getName()) {
            case "getServiceReference" -> reference(services.get(arguments[0]));
            case "getServiceReferences" ->
                Stream.ofNullable(reference(services.get(arguments[0]))).toList();
            case "getService" -> byReference.get(arguments[0]);
            case "ungetService" -> true;
            default -> method.invoke(this, arguments);
        });
    }

    private Object reference(Object service) {
        if (service == null) {
            return null;
        }
        Object reference = proxy(ServiceReference.class, (self, method, arguments) -> null);
        byReference.put(reference, service);
        return reference;
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static List<Class<?>> annotatedClasses() throws Exception {
        Path root = Path.of(FoveaCommand.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                classes.add(Class.forName(root.relativize(file)
                        .toString()
                        .replaceAll("[/\\\\]", ".")
                        .replace(".class", "")));
            }
        }
        classes.removeIf(type -> !type.isAnnotationPresent(Service.class));
        return classes;
    }
}
