package org.fovea.shell.internal.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.karaf.shell.api.action.Action;
import org.apache.karaf.shell.api.action.lifecycle.Reference;
import org.apache.karaf.shell.api.console.Session;
import org.apache.karaf.shell.support.CommandException;
import org.apache.karaf.shell.support.ShellUtil;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.source.InputException;
import org.fovea.api.source.TemplateException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/** A command of the scope {@code fovea}. Its errors are messages, and fail a script as any command's do. */
@SuppressWarnings("NullAway.Init") // Karaf sets the fields.
public abstract class FoveaCommand implements Action {
    public static final String SCOPE = "fovea";

    @Reference
    private BundleContext context;

    @Reference
    private Session session;

    private Services services;

    @Override
    public final @Nullable Object execute() throws CommandException, InterruptedException {
        try (Services held = new Services(context)) {
            services = held;
            run();
            return null;
        } catch (InputException e) {
            throw failure(e.getMessage(), e);
        } catch (UnavailableException e) {
            throw failure("fovea: " + e.getMessage() + "; try again", e);
        } catch (TemplateException | IOException | UncheckedIOException e) {
            throw failure("fovea: " + e.getMessage(), e);
        } catch (RuntimeException e) {
            throw failure("fovea: " + e + " (shell:stack-traces-print shows where)", e);
        }
    }

    protected abstract void run() throws IOException, InterruptedException;

    protected final <T> T service(Class<T> type) {
        return services.one(type);
    }

    protected final <T> List<T> services(Class<T> type) {
        return services.all(type);
    }

    /** For the journal. */
    protected final String who() {
        String user = ShellUtil.getCurrentUserName();
        return user == null ? "shell" : user + " (shell)";
    }

    /** A relative name starts at the shell's current folder. */
    protected final Path path(String name) {
        Path path = Inputs.path(name);
        return session.currentDir().resolve(path).toAbsolutePath().normalize();
    }

    protected final void say(String text) {
        System.out.println(Text.lines(text));
    }

    private static CommandException failure(@Nullable String message, Exception cause) {
        String text = Text.lines(String.valueOf(message));
        return new CommandException(text, text, cause);
    }
}
