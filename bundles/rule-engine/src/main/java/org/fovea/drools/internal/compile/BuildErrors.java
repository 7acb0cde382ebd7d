package org.fovea.drools.internal.compile;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.compiler.compiler.DescrBuildError;
import org.drools.compiler.compiler.FunctionError;
import org.drools.compiler.compiler.ImportError;
import org.drools.compiler.compiler.RuleBuildError;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.fovea.api.source.Diagnostic;
import org.kie.internal.builder.KnowledgeBuilderResult;
import org.kie.internal.jci.CompilationProblem;

/** Finds the place in the template of each error that Drools' builder reports, and drops those that follow from others. */
final class BuildErrors {
    private static final Pattern FOLLOW_UP = Pattern.compile(
            "because \".*\" is null|^Unable to (analyze expression|process type)|^The import |^Only a type can be imported|^Unable to generate rule invoker");

    private static final Pattern NEAR = Pattern.compile("\\[Near : \\{\\.{3} (.+?) \\.{4}}]");

    private final RuleText text;
    private final PackageDescr parsed;
    private final Explanations explanations;
    private final NavigableMap<Integer, Diagnostic> found = new TreeMap<>();
    private boolean conditionsFailed;

    BuildErrors(RuleText text, PackageDescr parsed, KnownTypes types) {
        this.text = text;
        this.parsed = parsed;
        this.explanations = new Explanations(text, parsed, types);
    }

    /** In the order of the text, one for each place. A faulty prefix hides the rule's errors, as it causes many. */
    List<Diagnostic> describe(Collection<? extends KnowledgeBuilderResult> errors) {
        conditionsFailed = errors.stream()
                .anyMatch(error -> error instanceof DescrBuildError && !(error instanceof RuleBuildError));
        errors.forEach(this::add);
        if (found.isEmpty()) {
            return List.of(describe(errors.iterator().next().getMessage()));
        }
        Map<Integer, Diagnostic> inPrefix = found.headMap(text.bodyStart());
        return List.copyOf((inPrefix.isEmpty() ? found : inPrefix).values());
    }

    /** For a message that comes without a place. */
    Diagnostic describe(String message) {
        Explanations.Explanation explanation = explanations.explain(message, text.bodyStart());
        return diagnostic(
                explanation,
                locate(explanation, text.nextCode(text.bodyStart()), text.text().length()));
    }

    private void add(KnowledgeBuilderResult error) {
        if (error instanceof DescrBuildError built && built.getObject() instanceof CompilationProblem[] problems) {
            if (built.getDescr() instanceof RuleDescr rule) {
                Arrays.stream(problems).forEach(problem -> add(problem, new ConsequenceLines(text, rule)));
            }
        } else if (error instanceof DescrBuildError built) {
            add(error.getMessage(), offsetOf(built), text.text().length());
        } else if (error instanceof FunctionError function
                && function.getObject() instanceof CompilationProblem[] problems) {
            for (int i = 0; i < problems.length; i++) {
                int from =
                        Math.max(text.offsetOf(function.getFunctionDescr()), text.offsetOf(function.getLines()[i], 0));
                add(problems[i].getMessage(), text.nextCode(from), text.bodyStart());
            }
        } else if (error instanceof ImportError imported) {
            // A function that did not compile cannot be imported either.
            if (!imported.getGlobal().startsWith(parsed.getNamespace() + ".")) {
                add(error.getMessage(), 0, text.bodyStart());
            }
        } else {
            int line = error.getLines().length == 0 ? 0 : error.getLines()[0];
            add(
                    error.getMessage(),
                    line > 0 ? text.nextCode(text.offsetOf(line, 0)) : 0,
                    text.text().length());
        }
    }

    private void add(CompilationProblem problem, ConsequenceLines lines) {
        String message = problem.getMessage();
        if (conditionsFailed
                && text.variables().stream().anyMatch(name -> message.startsWith(name + " cannot be resolved"))) {
            return;
        }
        OptionalInt line = lines.offsetOf(problem.getStartLine());
        if (line.isPresent()) {
            add(message, text.nextCode(line.getAsInt()), text.endOfLine(line.getAsInt()));
        } else {
            // The generated class holds evals and the arguments of accumulate functions too, at unknown lines.
            int when = text.keyword("when");
            boolean likelyEval = message.matches("Type mismatch.* to [bB]oolean|The operator .*");
            add(message, likelyEval ? text.find("eval", when, lines.then()).orElse(when) : when, lines.then());
        }
    }

    private int offsetOf(DescrBuildError error) {
        // Some errors name the rule and the faulty part the wrong way round.
        for (BaseDescr part : Arrays.asList(error.getDescr(), error.getParentDescr())) {
            if (part != null && !(part instanceof RuleDescr) && part.getLine() > 0) {
                return text.offsetOf(part);
            }
        }
        if (error.getDescr() instanceof RuleDescr rule) {
            for (AttributeDescr attribute : rule.getAttributes().values()) {
                if (attribute.getType() == AttributeDescr.Type.EXPRESSION
                        && error.getMessage().contains(attribute.getValue())) {
                    return text.offsetOf(attribute);
                }
            }
            return near(error.getMessage(), new ConsequenceLines(text, rule).then());
        }
        return text.nextCode(text.bodyStart());
    }

    /** The line whose part MVEL quotes in a message, looked for from an offset on. */
    private int near(String message, int from) {
        Matcher quoted = NEAR.matcher(message);
        int offset = quoted.find() ? text.text().indexOf(quoted.group(1).strip(), from) : -1;
        return offset < 0 ? from : Math.max(from, text.nextCode(text.text().lastIndexOf('\n', offset) + 1));
    }

    private void add(String message, int from, int to) {
        if (!FOLLOW_UP.matcher(message).find()) {
            Explanations.Explanation explanation = explanations.explain(message, from);
            int offset = locate(explanation, from, to);
            found.putIfAbsent(offset, diagnostic(explanation, offset));
        }
    }

    private int locate(Explanations.Explanation explanation, int from, int to) {
        String culprit = explanation.culprit();
        return culprit == null ? from : text.find(culprit, from, to).orElse(from);
    }

    private Diagnostic diagnostic(Explanations.Explanation explanation, int offset) {
        return Diagnostic.error(
                        text.positionAt(offset), explanation.code(), text.withPlaceholders(explanation.message()))
                .suggest(explanation.remedy());
    }
}
