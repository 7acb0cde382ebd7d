package org.fovea.desk.internal.rights;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.fovea.api.http.Access;
import org.fovea.api.live.Accounts;
import org.fovea.api.live.Accounts.Account;
import org.fovea.api.live.Ledger;
import org.fovea.api.live.RuleDesk.Grant;
import org.fovea.api.live.RuleDesk.Role;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.desk.internal.data.Fields;
import org.fovea.desk.internal.data.Json;
import org.fovea.desk.internal.data.Shelves;
import org.fovea.desk.internal.forms.RuleForm;
import org.fovea.rules.model.Rule;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The stored grants, by the id of their account, so that a later one of the same name gets none. Nothing is cached, so a
 * change counts from the next request. Any thread.
 */
public final class Rights {
    private static final Logger LOG = LoggerFactory.getLogger(Rights.class);
    private static final String SHELF = Shelves.named("rights");

    private final Ledger ledger;
    private final Accounts accounts;
    private final Places places;

    public Rights(Ledger ledger, Accounts accounts, Places places) {
        this.ledger = ledger;
        this.accounts = accounts;
        this.places = places;
    }

    /** What can be granted. */
    @FunctionalInterface
    public interface Places {
        /** Whether an application is deployed, and has this space if one is given. */
        boolean exist(String application, @Nullable String space);
    }

    public Caller of(Account account) {
        return new Caller(account.name(), account.id(), account.may(Accounts.Role.ADMINISTRATOR), stored(account.id()));
    }

    /** The accounts that can log in. */
    public List<Caller> users() {
        return accounts.all().stream().filter(Access.USER::admits).map(this::of).toList();
    }

    private Optional<Caller> user(String name) {
        return accounts.all().stream()
                .filter(account -> account.name().equals(name) && Access.USER.admits(account))
                .findFirst()
                .map(this::of);
    }

    /** The account of this name, if it can log in and has a role in a space. */
    public Optional<Caller> member(String name, String application, String space) {
        return user(name).filter(user -> user.permit(application, space).isPresent());
    }

    /** What people call a rule's owner. One whose account is gone must not pass for a later one of its name. */
    public String ownerOf(Rule rule) {
        String id = rule.owner() == null ? null : rule.owner().id();
        boolean gone = id != null
                && accounts.all().stream().noneMatch(account -> account.id().equals(id));
        return RuleForm.ownerOf(rule) + (gone ? " (removed)" : "");
    }

    /** By the name of each account that has any. */
    public Map<String, List<Grant>> all() {
        Map<String, List<Grant>> all = new TreeMap<>();
        users().stream().filter(user -> !user.grants().isEmpty()).forEach(user -> all.put(user.name(), user.grants()));
        return all;
    }

    /** A grant that the account has already may stay, even if its application or space is gone. */
    public synchronized Caller replace(String account, List<Grant> grants, String who) {
        Caller user = required(account);
        Set<List<Object>> seen = new HashSet<>();
        for (Grant grant : grants) {
            if (!user.grants().contains(grant)) {
                check(grant);
            }
            if (!seen.add(List.of(grant.application(), Optional.ofNullable(grant.space())))) {
                throw refusal("there are two grants for " + place(grant));
            }
        }
        String text = Json.write(
                Json.object("grants", grants.stream().map(GrantFormat::write).toList()));
        ledger.write(List.of(
                grants.isEmpty() ? new Ledger.Removal(SHELF, user.id()) : new Ledger.Entry(SHELF, user.id(), text)));
        LOG.info("{} set the rights of {} to {}", who, Json.write(account), text);
        return new Caller(account, user.id(), user.administrator(), grants);
    }

    public synchronized void grant(String account, Grant added, String who) {
        List<Grant> grants = new ArrayList<>(required(account).grants());
        grants.removeIf(grant ->
                grant.application().equals(added.application()) && Objects.equals(grant.space(), added.space()));
        grants.add(added);
        replace(account, grants, who);
    }

    public synchronized boolean revoke(String account, String application, @Nullable String space, String who) {
        List<Grant> grants = new ArrayList<>(user(account).map(Caller::grants).orElse(List.of()));
        boolean any = grants.removeIf(
                grant -> grant.application().equals(application) && (space == null || space.equals(grant.space())));
        if (any) {
            replace(account, grants, who);
        }
        return any;
    }

    private Caller required(String account) {
        return user(account)
                .orElseThrow(() -> refusal("there is no account " + Fields.quote(account)
                        + " that can log in; make one with: fovea account add NAME --role operator --home DIR"));
    }

    private void check(Grant grant) {
        if (grant.role() == Role.ADMINISTRATOR) {
            throw refusal("an administrator is made with: fovea account add NAME --role administrator --home DIR");
        }
        if ((grant.role() == Role.DEVELOPER) != (grant.space() == null)) {
            throw refusal("a developer has a whole application, and a manager or operator has one space");
        }
        if (!places.exist(grant.application(), null)) {
            throw refusal("no application is deployed under the name " + Fields.quote(grant.application())
                    + "; use that of its file or route, not the one in its text");
        }
        if (!places.exist(grant.application(), grant.space())) {
            throw refusal(place(grant) + " does not exist");
        }
    }

    private List<Grant> stored(String id) {
        return ledger.get(SHELF, id).map(Rights::parse).orElse(List.of());
    }

    private static List<Grant> parse(String text) {
        return Json.read(text).objects("grants").stream().map(GrantFormat::read).toList();
    }

    private static String place(Grant grant) {
        String space = grant.space();
        return (space == null ? "" : "the space " + Fields.quote(space) + " of ") + "the application "
                + Fields.quote(grant.application());
    }

    private static InputException refusal(String message) {
        return new InputException(SourcePosition.of("grant"), "bad-grant", message);
    }
}
