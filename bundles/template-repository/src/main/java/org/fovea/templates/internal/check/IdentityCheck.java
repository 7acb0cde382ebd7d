package org.fovea.templates.internal.check;

import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.api.template.Variables;
import org.fovea.templates.internal.syntax.Kind;
import org.fovea.templates.internal.syntax.Statement;
import org.fovea.templates.internal.syntax.TemplateSyntax;
import org.fovea.templates.internal.syntax.Value;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Diagnostics;

/** Finds identity functions that cannot give what they must, and the two merging situations named where there are none. */
final class IdentityCheck {
    private static final Set<String> MERGING = Set.of(Variables.CONTEXT_A, Variables.CONTEXT_B);

    private IdentityCheck() {}

    static void check(TemplateSyntax syntax, Diagnostics diagnostics) {
        for (Statement statement : syntax.statements()) {
            if (statement instanceof Statement.Setting setting
                    && setting.kind() == Kind.MERGE_SURVIVOR
                    && setting.value() instanceof Value.Script script) {
                survivor(script, diagnostics);
            } else if (statement instanceof Statement.Reidentify rule
                    && rule.function() instanceof Value.Script script) {
                if (!script.code().source().text().contains(Variables.LOST_SITUATIONS)) {
                    diagnostics.error(
                            script.at(),
                            "bad-value",
                            "this function never looks at $$lostSituations, so it cannot hand one back",
                            "give one of its members, or null for a new situation");
                }
                noMerging(script.code(), diagnostics);
            } else if (statement instanceof Statement.Split split && split.function() instanceof Value.Script script) {
                part(split, script, diagnostics);
                noMerging(script.code(), diagnostics);
            }
        }
    }

    /** A situation can be given only where it is named whole, not where one of its variables is read. */
    private static void survivor(Value.Script script, Diagnostics diagnostics) {
        Code code = script.code();
        boolean namesOne = IntStream.range(0, code.size())
                .anyMatch(i -> code.get(i).isIn(MERGING) && !code.has(i + 1, ".") && !code.has(i + 1, "["));
        if (code.size() > 0 && !namesOne) {
            diagnostics.error(
                    script.at(),
                    "bad-value",
                    "this function must give CONTEXT_A or CONTEXT_B",
                    "after a condition, add ? CONTEXT_A : CONTEXT_B");
        }
    }

    private static void part(Statement.Split split, Value.Script script, Diagnostics diagnostics) {
        String member = split.member().name();
        if (!script.code().source().text().contains(member.substring("$$".length()))) {
            diagnostics.warning(
                    split.member().at(),
                    "unused-part",
                    "the function never reads " + member + ", so all parts would be alike",
                    "set from it the variables that nextLockedArea reads");
        }
    }

    private static void noMerging(Code code, Diagnostics diagnostics) {
        IntStream.range(0, code.size())
                .filter(i -> code.get(i).isIn(MERGING))
                .findFirst()
                .ifPresent(i -> diagnostics.error(
                        code.at(i),
                        "unknown-variable",
                        code.get(i).text() + " is set only in mergeFunction and mergeSurvivor"));
    }
}
