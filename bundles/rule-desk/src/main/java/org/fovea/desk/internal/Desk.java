package org.fovea.desk.internal;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fovea.api.http.WebRoutes;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.Monitor;
import org.fovea.api.live.Programs;
import org.fovea.api.live.RuleDesk;
import org.fovea.desk.internal.actions.Actions;
import org.fovea.desk.internal.actions.Retry;
import org.fovea.desk.internal.channels.Channels;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.rights.Rights;
import org.fovea.desk.internal.routes.AdministrationRoutes;
import org.fovea.desk.internal.routes.Calls;
import org.fovea.desk.internal.routes.DeskRoutes;
import org.fovea.desk.internal.routes.InboxRoutes;
import org.fovea.desk.internal.routes.RuleRoutes;
import org.fovea.desk.internal.routes.SpaceRoutes;
import org.fovea.desk.internal.routes.TextRoutes;
import org.fovea.desk.internal.rules.Admission;
import org.fovea.desk.internal.rules.BlockEditor;
import org.fovea.desk.internal.rules.DeployedApplications;
import org.fovea.desk.internal.rules.RuleEditor;
import org.fovea.desk.internal.rules.TextEditor;
import org.fovea.desk.internal.rules.Trials;
import org.fovea.rules.model.Applications;
import org.fovea.rules.model.Firings;
import org.fovea.rules.model.Inconsistency;
import org.fovea.rules.model.Rule;
import org.fovea.rules.model.RuleBook;
import org.jspecify.annotations.Nullable;

/** Rule management on one live runtime, without OSGi. */
public final class Desk implements RuleDesk, AutoCloseable {
    private final DeployedApplications applications;
    private final Rights rights;
    private final Actions actions;
    private final WebRoutes routes;
    private final Sweeper sweeper;

    /** The services that it stands on. */
    public record Parts(Programs programs, Ledger ledger, Monitor monitor, Accounts accounts, Applications reader) {}

    public Desk(Parts parts, Channels channels, Clock clock, Retry.Backoff backoff) {
        applications = new DeployedApplications(parts.programs());
        rights = new Rights(parts.ledger(), parts.accounts(), applications::exist);
        actions = new Actions(parts.ledger(), rights, channels, clock, backoff);
        sweeper = new Sweeper(applications, actions);
        Calls calls = new Calls(rights, applications);
        Admission admission = new Admission(channels, rights);
        RuleEditor editor = new RuleEditor(applications, admission, rights, parts.ledger(), clock);
        Trials trials = new Trials(parts.programs(), parts.monitor(), admission);
        routes = new DeskRoutes(Stream.of(
                        new SpaceRoutes(calls, new BlockEditor(applications), admission, actions.inboxes()).routes(),
                        new RuleRoutes(calls, editor, admission, trials, actions).routes(),
                        new TextRoutes(calls, new TextEditor(parts.programs(), applications, parts.reader())).routes(),
                        new InboxRoutes(actions.inboxes()).routes(),
                        new AdministrationRoutes(rights, actions).routes())
                .flatMap(List::stream)
                .toList());
    }

    public WebRoutes routes() {
        return routes;
    }

    Sweeper sweeper() {
        return sweeper;
    }

    public Actions actions() {
        return actions;
    }

    @Override
    public List<Summary> rules() {
        List<Summary> rules = new ArrayList<>();
        for (Programs.Deployed deployed : applications.all()) {
            applications
                    .book(deployed.name())
                    .ifPresent(book -> book.rules().values().stream()
                            .filter(entry -> !entry.isDeleted())
                            .forEach(entry -> rules.add(summary(deployed.name(), book, entry))));
        }
        return rules;
    }

    @Override
    public Map<String, List<Grant>> grants() {
        return rights.all();
    }

    @Override
    public void grant(String account, Grant grant, String who) {
        rights.grant(account, grant, who);
    }

    @Override
    public boolean revoke(String account, String application, @Nullable String space, String who) {
        return rights.revoke(account, application, space, who);
    }

    @Override
    public void close() {
        sweeper.close();
        actions.close();
    }

    private Summary summary(String application, RuleBook book, RuleBook.Entry entry) {
        Rule rule = entry.rule();
        return new Summary(
                application,
                rule.space(),
                rule.id(),
                rule.name(),
                rights.ownerOf(rule),
                Json.word(rule.state()),
                entry.newest().number(),
                Optional.ofNullable(book.firings().get(rule.id()))
                        .map(Firings::count)
                        .orElse(0L),
                book.application().sentence(rule),
                entry.problems().stream()
                        .map(Inconsistency::message)
                        .findFirst()
                        .orElse(null));
    }
}
