package org.fovea.templates.internal.rules;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fovea.api.engine.CompiledRule;
import org.fovea.api.engine.RuleEngine;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.template.TemplateOptions;
import org.jspecify.annotations.Nullable;

/** The engines that a deployment may use, best first. */
public final class Engines {
    private final List<Offer> offers;
    private final List<Offer> installed;

    /** An engine that is started when it is first asked. Null means that it has gone. */
    public record Offer(String name, Supplier<@Nullable RuleEngine> engine) {}

    /**
     * A rule as an engine took it.
     *
     * @param declined why the engine before it did not
     */
    record Compilation(
            CompiledRule rule, String engine, @Nullable String declined) {}

    private Engines(List<Offer> offers, List<Offer> installed) {
        this.installed = installed;
        this.offers = offers;
    }

    public static Engines choose(List<Offer> offers, String wanted) {
        if (wanted.equals(TemplateOptions.AUTO)) {
            return new Engines(offers, offers);
        }
        List<Offer> named =
                offers.stream().filter(offer -> offer.name().equals(wanted)).toList();
        if (named.isEmpty()) {
            String choices = offers.stream().map(offer -> ", " + offer.name()).collect(Collectors.joining());
            throw new InputException(Diagnostic.error(
                            SourcePosition.of("--engine"), "unknown-engine", "there is no engine '" + wanted + "'")
                    .suggest("choose one of " + TemplateOptions.AUTO + choices));
        }
        return new Engines(named, offers);
    }

    /** Those that the user did not choose. They may know better what is wrong with a rule. */
    Engines others() {
        return new Engines(
                installed.stream().filter(offer -> !offers.contains(offer)).toList(), installed);
    }

    /** Throws an InputException if the rule is faulty or no engine takes it. */
    Compilation compile(RuleSource source) {
        String declined = null;
        String refusal = "no rule engine is installed";
        for (Offer offer : offers) {
            RuleEngine engine = offer.engine().get();
            try {
                if (engine != null) {
                    return new Compilation(engine.compile(source), offer.name(), declined);
                }
            } catch (UnsupportedRuleException e) {
                declined = e.getMessage();
                refusal = "the " + offer.name() + " engine cannot run this rule: " + declined;
            }
        }
        boolean lacksEngine = declined == null
                || installed.stream().noneMatch(offer -> offer.name().equals(RuleEngine.DROOLS));
        String code = lacksEngine ? "unknown-engine" : "unsupported-rule";
        throw new InputException(Diagnostic.error(source.body().position(), code, refusal)
                .suggest(declined == null ? null : "the " + RuleEngine.DROOLS + " engine runs any rule"));
    }
}
