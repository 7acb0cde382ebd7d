package org.fovea.shell.internal.support;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.karaf.shell.api.action.lifecycle.Reference;
import org.apache.karaf.shell.api.action.lifecycle.Service;
import org.apache.karaf.shell.api.console.CommandLine;
import org.apache.karaf.shell.api.console.Completer;
import org.apache.karaf.shell.api.console.Session;
import org.apache.karaf.shell.support.completers.StringsCompleter;
import org.fovea.api.live.Deployments;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Operations;
import org.fovea.api.live.Player;
import org.fovea.api.live.Programs;
import org.fovea.api.live.UnavailableException;
import org.fovea.api.processing.Mute;
import org.fovea.api.source.InputException;
import org.osgi.framework.BundleContext;

/** What the tab key offers. */
public final class Completers {
    private static final int MOST = 500;

    private Completers() {}

    /** Offers names that the running server knows, and nothing while it is away. */
    @SuppressWarnings("NullAway.Init") // Karaf sets the field.
    public abstract static class Names implements Completer {
        @Reference
        private BundleContext context;

        abstract Stream<String> names(Services services, CommandLine line);

        @Override
        public final int complete(Session session, CommandLine line, List<String> candidates) {
            try (Services services = new Services(context)) {
                List<String> harmless = names(services, line)
                        .filter(name -> name.equals(Text.line(name)))
                        .toList();
                return new StringsCompleter(harmless, true).complete(session, line, candidates);
            } catch (UnavailableException | InputException e) {
                return -1;
            }
        }
    }

    /** The names under which templates are deployed. */
    @Service
    public static final class Deployed extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            return Templates.names(services.one(Deployments.class)).stream();
        }
    }

    /** The names under which programs are deployed. */
    @Service
    public static final class DeployedPrograms extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            return services.one(Programs.class).list().stream().map(Programs.Deployed::name);
        }
    }

    /** The templates' own names. */
    @Service
    public static final class OwnNames extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            return Templates.ownNames(services.one(Deployments.class)).stream();
        }
    }

    /** The numbers of the newest situations of the template that stands before the cursor. */
    @Service
    public static final class Situations extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            Operations operations = services.one(Operations.class);
            String typed = line.getArguments()[line.getCursorArgumentIndex() - 1];
            String template = Templates.ownName(typed, services.one(Deployments.class), operations);
            return operations.situations(template, false, 0, MOST).stream()
                    .map(situation -> Integer.toString(situation.number()));
        }
    }

    /** The parts of the knowledge. */
    @Service
    public static final class Parts extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            return services.one(Deployments.class).knowledgeParts().stream().map(Deployments.Part::name);
        }
    }

    /** The nodes that have streams. */
    @Service
    public static final class Nodes extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            String typed = Objects.requireNonNullElse(line.getCursorArgument(), "");
            return services.one(Monitor.class).streams(typed, 0, MOST).stream().map(Monitor.Stream::node);
        }
    }

    /** The nodes that are muted. */
    @Service
    public static final class Muted extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            return services.one(Operations.class).mutes().stream().map(Mute::node);
        }
    }

    /** The measurements that the knowledge declares. */
    @Service
    public static final class Measurements extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            return services.one(Deployments.class).knowledge().streams().measurements().stream();
        }
    }

    /** The names of the plays. */
    @Service
    public static final class Plays extends Names {
        @Override
        Stream<String> names(Services services, CommandLine line) {
            return services.one(Player.class).plays().stream()
                    .map(play -> play.request().name());
        }
    }
}
