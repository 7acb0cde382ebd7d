package org.fovea.itests.karaf;

import static org.junit.Assert.assertNull;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.security.auth.Subject;
import org.apache.karaf.jaas.boot.principal.RolePrincipal;
import org.apache.karaf.jaas.boot.principal.UserPrincipal;
import org.apache.karaf.shell.api.console.Command;
import org.apache.karaf.shell.api.console.Session;
import org.apache.karaf.shell.api.console.SessionFactory;
import org.fovea.api.live.Intake;
import org.fovea.api.live.UnavailableException;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.FrameworkWiring;

/** The Karaf around a test: its shell, bundles and services. It keeps no service, since any may be swapped. */
final class Karaf {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final BundleContext context;

    Karaf(BundleContext context) {
        this.context = context;
    }

    /** Runs a command as an administrator, and returns what it printed. */
    String run(String command) {
        return runAs(command, "admin", "manager", "viewer");
    }

    /** Throws a {@link Refused} if the command fails. */
    String runAs(String command, String... roles) {
        Subject subject = new Subject();
        subject.getPrincipals().add(new UserPrincipal("tester"));
        Arrays.stream(roles).map(RolePrincipal::new).forEach(subject.getPrincipals()::add);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        try (Session session =
                retrying(SessionFactory.class, shell -> shell.create(InputStream.nullInputStream(), out, out))) {
            Subject.doAs(subject, (PrivilegedExceptionAction<Object>) () -> session.execute(command));
        } catch (PrivilegedActionException e) {
            throw new Refused(e.getException());
        } catch (RuntimeException e) {
            throw new Refused(e);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }

    /** Repeats a command until it works and prints this. */
    String awaitOutput(String command, String expected) {
        return eventually(() -> {
            String output = run(command);
            if (!output.contains(expected)) {
                throw new AssertionError(command + " does not show '" + expected + "':\n" + output);
            }
            return output;
        });
    }

    /** Calls a service, again and again while it is away or says to try again. */
    <S, T> T retrying(Class<S> type, Function<S, T> call) {
        return repeat(UnavailableException.class, () -> {
            ServiceReference<S> reference = context.getServiceReference(type);
            S service = reference == null ? null : context.getService(reference);
            if (service == null) {
                throw new UnavailableException(UnavailableException.Cause.AWAY, type + " is not there");
            }
            try {
                return call.apply(service);
            } finally {
                context.ungetService(reference);
            }
        });
    }

    /** Repeats a check until it throws nothing. */
    static <T> T eventually(Callable<T> check) {
        return repeat(Throwable.class, check);
    }

    void end(Intake.Source source) {
        retrying(Intake.class, intake -> {
            intake.endSource(source);
            return null;
        });
    }

    static void inANewThread(Runnable work) {
        new Thread(work).start();
    }

    List<String> commands(String scope) {
        Subject subject = new Subject();
        Stream.of("admin", "viewer").map(RolePrincipal::new).forEach(subject.getPrincipals()::add);
        PrivilegedAction<List<Command>> all = () ->
                retrying(SessionFactory.class, shell -> shell.getRegistry().getCommands());
        return Subject.doAs(subject, all).stream()
                .filter(command -> command.getScope().equals(scope))
                .map(Command::getName)
                .toList();
    }

    Bundle bundle(String name) {
        return Arrays.stream(context.getBundles())
                .filter(bundle -> bundle.getLocation().startsWith("mvn:org.fovea/fovea-" + name + "/"))
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not installed"));
    }

    /** Gives a bundle a new class loader, and returns once the old one has been let go. */
    void updateAndRefresh(String name) throws Exception {
        Bundle bundle = bundle(name);
        run("bundle:update " + bundle.getBundleId());
        CompletableFuture<Throwable> refreshed = new CompletableFuture<>();
        context.getBundle(0)
                .adapt(FrameworkWiring.class)
                .refreshBundles(List.of(bundle), event -> refreshed.complete(event.getThrowable()));
        assertNull(refreshed.get(PATIENCE.toSeconds(), TimeUnit.SECONDS));
    }

    private static <T> T repeat(Class<? extends Throwable> passing, Callable<T> attempt) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                return attempt.call();
            } catch (Exception | AssertionError e) {
                if (!passing.isInstance(e) || System.nanoTime() - deadline > 0) {
                    throw new AssertionError(e.getMessage(), e);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            }
        }
    }

    /** A command has failed. */
    static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refused(Exception cause) {
            super(cause.getMessage(), cause);
        }
    }
}
