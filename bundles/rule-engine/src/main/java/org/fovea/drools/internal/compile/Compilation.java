package org.fovea.drools.internal.compile;

import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Pattern;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.time.impl.CronTimer;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourcePosition;
import org.fovea.drools.internal.accumulate.AccumulateFunctions;
import org.fovea.drools.internal.session.ArrivalOrder;
import org.fovea.drools.internal.session.ContextLoader;
import org.fovea.drools.internal.session.DroolsRule;
import org.fovea.drools.internal.session.Guards;
import org.fovea.drools.internal.session.Retention;
import org.fovea.drools.internal.session.Slot;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.KieServices;
import org.kie.api.conf.EventProcessingOption;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.AccumulateNullPropagationOption;
import org.kie.api.runtime.conf.ClockTypeOption;
import org.kie.api.runtime.conf.ThreadSafeOption;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.AccumulateFunctionOption;
import org.kie.internal.conf.ConstraintJittingThresholdOption;

/** One run of Drools' builder. */
final class Compilation {
    private final RuleSource source;
    private final RuleText text;
    private final ClassLoader loader;

    Compilation(RuleSource source, RuleText text, ClassLoader loader) {
        this.source = source;
        this.text = text;
        this.loader = loader;
    }

    /** Generates the types that a prefix declares, and returns a loader that sees them. */
    ClassLoader types(PackageDescr prefix) {
        prefix.getFunctions().clear();
        prefix.getRules().clear();
        return ContextLoader.with(
                loader,
                () -> new TypeLoader((ProjectClassLoader)
                        build(prefix, new KnownTypes(prefix, loader)).getRootClassLoader()));
    }

    DroolsRule rule(PackageDescr parsed) {
        KnownTypes types = new KnownTypes(parsed, loader);
        try {
            return ContextLoader.with(loader, () -> assemble(parsed, types));
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            // Drools throws on some mistakes instead of listing them.
            throw new InputException(
                    new BuildErrors(text, parsed, types).describe(Objects.toString(e.getMessage(), e.toString())));
        }
    }

    private DroolsRule assemble(PackageDescr parsed, KnownTypes types) {
        RuleDescr described =
                parsed.getRules().stream().filter(RuleDescr::isRule).findFirst().orElseThrow();
        List<Diagnostic> faults = new DescriptionChecks(source, text, parsed, types).check(described);
        if (!faults.isEmpty()) {
            throw new InputException(faults);
        }
        EventTypes.declare(parsed, described, types);
        Repairs.apply(parsed, described, text);
        new ArgumentTypes(described, text, types).settle();
        List<PatternDescr> written = Descriptions.patterns(described.getLhs());
        KnowledgeBuilderImpl builder = build(parsed, types);
        RuleImpl rule = builder.getPackage(parsed.getNamespace()).getRule(described.getName());
        List<Pattern> patterns = Conditions.patterns(rule.getLhs());
        ToIntFunction<Pattern> offsets = pattern -> offsetOf(pattern, patterns, written);

        patterns.forEach(Compilation::prepare);
        Retention retention = source.endless() ? Horizon.of(rule, described, text, offsets) : null;

        if (rule.getTimer() instanceof CronTimer local) {
            rule.setTimer(new UtcCronTimer(local));
        }
        if (!rule.getSalience().isDynamic()) {
            rule.setSalience(new ArrivalOrder());
        }

        InternalKnowledgeBase base = newBase(builder.getRootClassLoader());
        base.addPackages(builder.getKnowledgePackages());
        Guards.guardCode(
                base, rule, described.getNamedConsequences().keySet(), new ConsequenceLines(text, described)::placeOf);
        List<Slot> slots = IntStream.range(0, source.slots())
                .mapToObj(slot -> Conditions.slot(patterns, slot))
                .toList();
        List<TerminalNode> branches = List.of(base.getReteooBuilder().getTerminalNodes(rule.getFullyQualifiedName()));
        SourcePosition when = text.lineAt(text.keyword("when"));
        return new DroolsRule(
                base, sessionConfiguration(), loader, source.functions(), slots, when, branches, retention);
    }

    private KnowledgeBuilderImpl build(PackageDescr parsed, KnownTypes types) {
        KnowledgeBuilderConfiguration configuration = KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(loader);
        AccumulateFunctions.of(source.functions())
                .forEach((name, function) -> configuration.setOption(AccumulateFunctionOption.get(name, function)));
        KnowledgeBuilderImpl builder = new KnowledgeBuilderImpl(configuration);
        builder.addPackage(parsed);
        if (builder.hasErrors()) {
            throw new InputException(new BuildErrors(text, parsed, types).describe(builder.getErrors()));
        }
        return builder;
    }

    /** Built patterns do not know their place, but come in the order in which they were written. */
    private int offsetOf(Pattern pattern, List<Pattern> built, List<PatternDescr> written) {
        for (int i = 0; built.size() == written.size() && i < built.size(); i++) {
            if (built.get(i).getPatternId() == pattern.getPatternId()) {
                return text.offsetOf(written.get(i));
            }
        }
        return text.keyword("when");
    }

    private static void prepare(Pattern pattern) {
        Guards.guardConstraints(pattern);
        if (pattern.getSource() instanceof Accumulate && pattern.getObjectType().isEvent()) {
            // A Number is an event where it comes from a stream, but not where it is the result of an accumulate.
            pattern.setObjectType(new ClassObjectType(Conditions.typeOf(pattern), false));
        }
    }

    private static InternalKnowledgeBase newBase(ClassLoader loader) {
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
        configuration.setOption(EventProcessingOption.STREAM);
        // A jitted constraint computes as Java does, not as MVEL does, and takes over whenever its thread is done.
        configuration.setOption(ConstraintJittingThresholdOption.get(-1));
        return KnowledgeBaseFactory.newKnowledgeBase(configuration);
    }

    private KieSessionConfiguration sessionConfiguration() {
        KieSessionConfiguration configuration = KieServices.get().newKieSessionConfiguration(null, loader);
        configuration.setOption(ClockTypeOption.PSEUDO);
        configuration.setOption(ThreadSafeOption.NO);
        // Leaves missing results to a constraint of ours.
        configuration.setOption(AccumulateNullPropagationOption.YES);
        return configuration;
    }
}
