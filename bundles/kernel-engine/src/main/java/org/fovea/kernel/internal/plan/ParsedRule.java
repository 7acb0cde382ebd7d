package org.fovea.kernel.internal.plan;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.engine.UnsupportedRuleException;
import org.kie.internal.builder.conf.LanguageLevelOption;

/** Drools' parse tree of a rule whose prefix and attributes change nothing in how it runs. */
record ParsedRule(RuleDescr rule, List<String> imports, Places places) {
    static ParsedRule of(RuleSource source) throws UnsupportedRuleException {
        String head = source.prefix().text() + "\nrule FoveaRule\n";
        PackageDescr unit = parse(head + source.body().text());
        refuse(unit.getRules().size() != 1, "it is more than one rule");
        refuse(!unit.getFunctions().isEmpty(), "the Drools prefix defines a function");
        refuse(!unit.getAccumulateImports().isEmpty(), "the Drools prefix imports an accumulate function");
        refuse(!unit.getGlobals().isEmpty(), "the Drools prefix declares a global");
        refuse(
                !unit.getClassAndEnumDeclarationDescrs().isEmpty()
                        || !unit.getWindowDeclarations().isEmpty()
                        || !unit.getEntryPointDeclarations().isEmpty(),
                "the Drools prefix has a declaration");
        refuse(!unit.getName().isEmpty() || unit.getUnit() != null, "the Drools prefix names a package");
        RuleDescr rule = unit.getRules().get(0);
        refuse(rule.hasParent() || !rule.getAnnotations().isEmpty(), "it has a parent or an annotation");
        refuse(!rule.getNamedConsequences().isEmpty(), "it has a named consequence");
        checkAttributes(unit.getAttributes());
        checkAttributes(new TreeMap<>(rule.getAttributes()).values());
        return new ParsedRule(
                rule,
                Stream.concat(
                                unit.getImports().stream().map(type -> type.getTarget()),
                                unit.getFunctionImports().stream().map(function -> "static " + function.getTarget()))
                        .toList(),
                new Places(
                        source.body(),
                        rule.getConsequenceLine()
                                - (int) head.chars().filter(c -> c == '\n').count(),
                        rule.getConsequencePattern()));
    }

    private static PackageDescr parse(String text) throws UnsupportedRuleException {
        try {
            DrlParser parser = new DrlParser(LanguageLevelOption.DRL6);
            PackageDescr unit = parser.parse(false, text);
            refuse(unit == null || parser.hasErrors(), "it has a syntax error");
            return unit;
        } catch (DroolsParserException | StackOverflowError e) {
            throw new UnsupportedRuleException("it cannot be parsed");
        }
    }

    private static void checkAttributes(Collection<AttributeDescr> attributes) throws UnsupportedRuleException {
        for (AttributeDescr attribute : attributes) {
            boolean harmless = attribute.getName().equals("dialect") && "java".equals(attribute.getValue());
            refuse(!harmless, "it has the attribute " + attribute.getName());
        }
    }

    private static void refuse(boolean condition, String reason) throws UnsupportedRuleException {
        if (condition) {
            throw new UnsupportedRuleException(reason);
        }
    }
}
