package org.fovea.templates.internal.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.api.source.Snippet;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Operation;
import org.fovea.templates.internal.syntax.Section;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;

/** Finds calls that their phase, or their rule's {@code publishes} clause, does not allow. */
final class CallCheck {
    private static final Set<String> IN_SCRIPTS = Set.of(
            "get", "set", "has", "addToSet", "querySet", "queryScalar", "readings", "setAction", "requestStartNew");

    private final Diagnostics diagnostics;

    CallCheck(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void check(TemplateSyntax syntax) {
        for (Statement statement : syntax.statements()) {
            for (Code script : Walk.scripts(statement)) {
                Call.in(script).forEach(call -> inScript(call, statement.kind()));
            }
            List<Operation.Rule> rules = Walk.rules(statement);
            rules.forEach(rule -> rule(rule, statement.kind() == Kind.INDICATION_BUILDER));
            if (statement.kind() == Kind.INDICATION_BUILDER
                    && !syntax.mayHaveLost("rule")
                    && rules.stream().noneMatch(CallCheck::indicates)) {
                String hint = "add a rule that calls publishIndication and ends with 'publishes indications'";
                diagnostics.warning(
                        statement.at(),
                        "no-indications",
                        "no rule raises an indication, so that no situation can start",
                        hint);
            }
        }
    }

    private static boolean indicates(Operation.Rule rule) {
        return rule.indications() || rule.text().code().source().text().contains("publishIndication");
    }

    private void inScript(Call call, Kind kind) {
        Scope scope = Scope.of(kind);
        String method = call.method();
        if (call.publishes("publishIndication") && kind.section() == Section.PROCESSING) {
            indicationInPhase3(call.at());
        } else if (call.usesModel()) {
            if (scope != Scope.INITIALIZATION && scope != Scope.COLLISION && scope != Scope.ITERATION) {
                diagnostics.error(
                        call.at(),
                        "misplaced-call",
                        "models and tables can be used only in rules, in classification and in iterations");
            }
        } else if (call.isQuery() && scope == Scope.MERGE) {
            diagnostics.error(
                    call.at(),
                    "knowledge-in-merge",
                    "a merge function cannot query the knowledge",
                    "note what it needs in CONTEXT_B, and query in preIteration");
        } else if (call.isOnContext("setAction") && scope != Scope.COLLISION) {
            diagnostics.error(
                    call.at(), "misplaced-call", "setAction can be called only in partialLACollision and FACollision");
        } else if (call.isOnContext("requestStartNew") && kind != Kind.FA_COLLISION) {
            diagnostics.error(call.at(), "misplaced-call", "requestStartNew can be called only in FACollision");
        } else if (call.isOnContext("readings") && scope != Scope.ITERATION) {
            diagnostics.error(call.at(), "misplaced-call", "readings are available only during an iteration");
        } else if (call.publishes("publishIndication") || call.isOnContext("publish", "noEarlyFiring", "getTime")) {
            diagnostics.error(call.at(), "misplaced-call", method + " can be called only in a rule");
        } else if (call.receiver().equals("CONTEXT") && !IN_SCRIPTS.contains(method)) {
            diagnostics.error(
                    call.at(),
                    "unknown-function",
                    "CONTEXT has no method " + method,
                    diagnostics.didYouMean(method, IN_SCRIPTS));
        }
    }

    private void rule(Operation.Rule rule, boolean phase1) {
        List<Call> calls = Call.in(rule.text().code());
        Optional<Call> indicating = calls.stream()
                .filter(call -> call.publishes("publishIndication"))
                .findFirst();
        Optional<Call> publishing =
                calls.stream().filter(call -> call.publishes("publish")).findFirst();
        Optional<Call> changing = calls.stream()
                .filter(call -> call.isOnContext("set", "addToSet"))
                .findFirst();
        Snippet manipulates = rule.manipulates();
        if (phase1) {
            calls.stream()
                    .filter(Call::isQuery)
                    .forEach(call -> diagnostics.error(
                            call.at(),
                            "knowledge-in-phase-1",
                            "a phase 1 rule cannot query the knowledge",
                            "query in the builder, and pass the answer as a placeholder"));
            changing.map(Call::at)
                    .or(() -> Optional.ofNullable(manipulates))
                    .ifPresent(at -> diagnostics.error(
                            at,
                            "context-in-phase-1",
                            "a phase 1 rule cannot change a context",
                            "only a situation has one; raise an indication or publish a stream"));
            indicating
                    .filter(call -> !rule.indications())
                    .ifPresent(call -> contradiction(call, "publishes indications"));
        } else {
            indicating
                    .map(Call::at)
                    .or(() -> Optional.of(rule.publishes()).filter(clause -> rule.indications()))
                    .ifPresent(this::indicationInPhase3);
            changing.filter(call -> manipulates == null && !rule.indications())
                    .ifPresent(call -> contradiction(call, "manipulates context"));
        }
        publishing
                .filter(call -> rule.output() == null)
                .ifPresent(call -> contradiction(call, "publishes stream NAME"));
        boolean promises = rule.output() != null || (phase1 && rule.indications());
        if (promises
                && indicating.isEmpty()
                && publishing.isEmpty()
                && changing.isEmpty()
                && rule.text().sound()
                && !handsContextOn(rule.text().code())) {
            String method = rule.indications() ? "publishIndication" : "publish";
            diagnostics.warning(rule.publishes(), "publishes-mismatch", "this rule never calls " + method, null);
        }
    }

    private static boolean handsContextOn(Code code) {
        return IntStream.range(0, code.size()).anyMatch(i -> code.has(i, "CONTEXT") && !code.has(i + 1, "."));
    }

    private void contradiction(Call call, String clause) {
        diagnostics.error(
                call.at(),
                "publishes-mismatch",
                "this rule calls " + call.method() + " but does not declare it",
                "end the statement with '" + clause + "'");
    }

    private void indicationInPhase3(Snippet at) {
        diagnostics.error(
                at,
                "indication-in-phase-3",
                "only phase 1 can raise indications",
                "store the finding with CONTEXT.set, or publish a stream");
    }
}
