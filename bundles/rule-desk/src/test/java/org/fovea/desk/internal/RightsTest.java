package org.fovea.desk.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fovea.web.internal.Client;
import org.junit.jupiter.api.Test;

class RightsTest extends Office {
    private static final String NOTIFY = "{'action': 'notify'}";

    /**
     * A dot stands for being let in. The rule is another's. The columns are: no login, a producer, a viewer without a
     * grant, an operator of another space, operators whose access is hidden, read-only and full, a manager, a
     * developer, and an administrator.
     */
    private static final String TABLE = """
            GET    /api/desk                 401 403 .   .   .   .   .   .   .   .
            GET    /api/desk/inbox           401 403 .   .   .   .   .   .   .   .
            POST   /api/desk/inbox/read      401 403 .   .   .   .   .   .   .   .
            GET    A/rules                   401 403 404 .   .   .   .   .   .   .
            GET    A/spaces/{space}          401 403 404 404 .   .   .   .   .   .
            POST   A/rules                   401 403 404 404 .   .   .   .   .   .
            POST   A/rule-check              401 403 404 404 .   .   .   .   .   .
            POST   A/rule-trial              401 403 404 404 .   .   .   .   .   .
            GET    A/rules/{rule}            401 403 404 404 404 .   .   .   .   .
            GET    A/rules/{rule}/history    401 403 404 404 404 .   .   .   .   .
            GET    A/rules/{rule}/firings    401 403 404 404 404 .   .   .   .   .
            PUT    A/rules/{rule}            401 403 404 404 404 403 .   .   .   .
            PATCH  A/rules/{rule}            401 403 404 404 404 403 .   .   .   .
            POST   A/rules/{rule}/rollback   401 403 404 404 404 403 .   .   .   .
            DELETE A/rules/{rule}            401 403 404 404 404 403 .   .   .   .
            GET    A/spaces/{space}/blocks   401 403 404 404 403 403 403 .   .   .
            PUT    A/spaces/{space}/blocks   401 403 404 404 403 403 403 .   .   .
            DELETE A/spaces/{space}/blocks   401 403 404 404 403 403 403 .   .   .
            POST   A/spaces/{space}/blocks-check 401 403 404 404 403 403 403 . . .
            GET    A                         401 403 404 403 403 403 403 403 .   .
            PUT    A                         401 403 404 403 403 403 403 403 .   .
            POST   A/check                   401 403 404 403 403 403 403 403 .   .
            GET    /api/desk/rights          401 403 403 403 403 403 403 403 403 .
            PUT    /api/desk/rights/{account} 401 403 403 403 403 403 403 403 403 .
            GET    /api/desk/channels        401 403 403 403 403 403 403 403 403 .
            DELETE /api/desk/channels/{channel}/next 401 403 403 403 403 403 403 403 403 404
            """;

    @Test
    void eachRoleIsRefusedWhatItMayNotDoOnEveryRoute() {
        Client owner = operator("owner");
        List<Client> callers = List.of(
                stranger(),
                account("feed", "producer"),
                account("vera", "viewer"),
                user("elsewhere", "'space': 'audit', 'role': 'manager'"),
                user("hidden", "'space': 'runtime', 'role': 'operator', 'ruleAccess': 'hidden'"),
                user("reader", "'space': 'runtime', 'role': 'operator', 'ruleAccess': 'read-only'"),
                user("full", "'space': 'runtime', 'role': 'operator', 'ruleAccess': 'full'"),
                user("maria", "'space': 'runtime', 'role': 'manager'"),
                user("dora", "'role': 'developer'"),
                as("admin"));
        Contract contract = new Contract(owner);
        List<String> covered = new ArrayList<>();
        String rule = create(owner, draft("slow-job", NOTIFY));
        job("db1", "UPDATE", 3);
        for (String line : TABLE.lines().toList()) {
            String[] cells = line.split(" +", -1);
            String route = cells[1].replaceFirst("^A", "/api/desk/applications/{application}");
            covered.add(cells[0] + " " + route);
            for (int i = 0; i < callers.size(); i++) {
                if (owner.get(rule).status() == 404) {
                    rule = create(owner, draft("slow-job", NOTIFY));
                }
                String path = route.replace("{application}", "jobs")
                        .replace("{space}", "runtime")
                        .replace("{rule}", rule.substring(RULES.length() + 1))
                        .replace("{account}", "vera")
                        .replace("{channel}", "log");
                String body = cells[0].equals("GET") ? "" : body(cells[0] + " " + cells[1], rule);
                Client.Answer answer = callers.get(i).send(cells[0], path, BodyPublishers.ofString(body));
                assertThat(answer.status() < 300 ? "." : "" + answer.status())
                        .as("%s %s, column %d: %s", cells[0], path, i + 1, answer.text())
                        .isEqualTo(cells[i + 2]);
                contract.check(route, answer);
            }
        }
        assertThat(covered)
                .containsExactlyInAnyOrderElementsOf(contract.routes())
                .containsExactlyInAnyOrderElementsOf(desk.routes().routes().stream()
                        .map(route -> route.method() + " " + route.path())
                        .toList());
    }

    @Test
    void whatIsInvisibleIsInNoListAndAnswersAsIfItDidNotExist() {
        create(operator("owner"), draft("slow-job", NOTIFY));
        Client hidden = user("hidden", "'space': 'runtime', 'role': 'operator', 'ruleAccess': 'hidden'");
        Client vera = account("vera", "viewer");
        create(hidden, draft("repeated", NOTIFY));

        assertThat(column(hidden.get(RULES).json(), "/owner")).containsExactly("hidden");
        assertThat(column(hidden.get("/api/desk").json().at("/applications/0/spaces"), "/id"))
                .containsExactly("runtime");
        assertThat(vera.get("/api/desk").json().get("applications")).isEmpty();
        assertThat(vera.get(RULES).text())
                .isEqualTo(vera.get(RULES.replace("jobs", "none")).text().replace("none", "jobs"));

        assertThat(desk.revoke("hidden", "jobs", null, "admin")).isTrue();
        hidden.get(RULES).is(404);
    }

    @Test
    void onlyThoseWithEditableTemplatesBreakOne() {
        Client olga = operator("olga");
        Client emil =
                user("emil", "'space': 'runtime', 'role': 'operator', 'ruleAccess': 'full', 'editableTemplates': true");
        String plain = draft("slower-job", "{'action': 'notify', 'inputs': {'to': {'constant': 'me'}}}");
        assertThat(column(olga.get(JOBS + "/spaces/runtime").json().at("/templates/0/open"), ""))
                .contains("inputs.limit");
        String rule = create(olga, with(plain, "'template': 'tell-me', 'inputs': {'limit': 5}"));

        olga.put(rule, with(plain, "'version': 1")).is(403);
        assertThat(olga.put(rule, olga.get(rule).text().replace("\"me\"", "\"emil\""))
                        .is(400)
                        .at("/problems/0/code"))
                .isEqualTo("template-mismatch");
        assertThat(emil.put(rule, with(plain, "'version': 1")).is(200).json().has("template"))
                .isFalse();
    }

    @Test
    void aRuleGoesOnlyToAnOwnerWithRightsAndThenNotifiesThatOne() {
        Client olga = operator("olga");
        operator("otto");
        user("elsewhere", "'space': 'audit', 'role': 'operator'");
        String rule = create(olga, draft("slow-job", NOTIFY));

        patch(olga, rule, "{'version': 1, 'owner': 'elsewhere'}").is(400);
        patch(olga, rule, "{'version': 1, 'owner': 'otto'}").is(200);
        patch(olga, rule, "{'version': 2, 'owner': 'olga'}").is(403);
        job("db1", "UPDATE", 55);

        assertThat(inbox("otto")).as("its own, and the one for everyone").hasSize(2);
        assertThat(inbox("olga")).hasSize(1);
        assertThat(inbox("elsewhere")).isEmpty();
    }

    @Test
    void aLaterAccountOfTheSameNameInheritsNoGrantAndNoInbox() {
        create(operator("olga"), draft("slow-job", NOTIFY));
        job("db1", "UPDATE", 3);
        assertThat(inbox("olga")).hasSize(1);

        accountCommand("remove", "olga");
        Client successor = account("olga", "operator");

        successor.get(RULES).is(404);
        assertThat(inbox("olga")).isEmpty();
        assertThat(successor.get("/api/desk").at("/unread")).isEqualTo("0");
        assertThat(desk.grants()).isEmpty();
    }

    @Test
    void theRulesOfARemovedAccountGoToALaterOneOfItsNameOnlyIfGivenToIt() {
        String rule = create(operator("olga"), draft("slow-job", NOTIFY));
        accountCommand("remove", "olga");
        Client successor = operator("olga");
        Client admin = as("admin");

        assertThat(admin.put(rule, admin.get(rule).text()).is(200).at("/owner")).isEqualTo("olga (removed)");
        successor.delete(rule).is(403);
        job("db1", "UPDATE", 3);
        assertThat(inbox("olga")).isEmpty();
        assertThat(admin.get(rule).at("/failing")).contains("was removed");

        patch(admin, rule, "{'version': 2, 'owner': 'olga'}").is(200);
        job("db2", "UPDATE", 3);
        assertThat(inbox("olga")).containsExactly("db2 is slow");
        successor.delete(rule).is(204);
    }

    @Test
    void aRuleOfTheTextHasNoOwnerAlsoAfterAChange() {
        operator("olga");
        deploy(TEXT.replace("to: everyone", "to: me"));
        String rule = RULES + "/very-slow";
        Client admin = as("admin");

        assertThat(admin.put(rule, admin.get(rule).text()).is(200).at("/owner")).isEqualTo("(nobody)");
        patch(admin, rule, "{'version': 3, 'state': 'active'}").is(200);
        job("db1", "UPDATE", 55);

        assertThat(inbox("olga")).containsExactly("db1 is slow");
    }

    @Test
    void aFaultyGrantIsRefused() {
        account("olga", "operator");
        account("feed", "producer");
        Map.of(
                        "olga 'role': 'operator'", "a manager or operator has one space",
                        "olga 'role': 'developer', 'space': 'audit'", "a developer has a whole application",
                        "olga 'role': 'administrator'", "an administrator is made with",
                        "olga 'role': 'manager', 'space': 'x'", "the space \"x\" of the application \"jobs\" does not",
                        "feed 'role': 'developer'", "there is no account \"feed\" that can log in")
                .forEach((grant, message) -> assertThat(as("admin")
                                .put(
                                        "/api/desk/rights/" + grant.substring(0, 4),
                                        json("{'grants': [{'application': 'jobs'," + grant.substring(4) + "}]}"))
                                .is(400)
                                .at("/message"))
                        .contains(message));
    }

    /** One that would be taken from whoever may send it. */
    private String body(String route, String rule) {
        Client admin = as("admin");
        return switch (route) {
            case "POST A/rules", "POST A/rule-check", "POST A/rule-trial" -> draft("slow-job", NOTIFY);
            case "PUT A/rules/{rule}" -> admin.get(rule).text();
            case "PATCH A/rules/{rule}" ->
                with("{}", "'version': " + admin.get(rule).at("/version"));
            case "POST A/rules/{rule}/rollback" ->
                with("{}", "'to': 1, 'version': " + admin.get(rule).at("/version"));
            case "PUT A/spaces/{space}/blocks", "POST A/spaces/{space}/blocks-check" ->
                admin.get(BLOCKS).text();
            case "PUT A", "POST A/check" -> TEXT;
            case "PUT /api/desk/rights/{account}" -> json("{'grants': []}");
            default -> "";
        };
    }
}
