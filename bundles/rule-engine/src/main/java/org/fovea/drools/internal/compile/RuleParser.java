package org.fovea.drools.internal.compile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.InputException;
import org.fovea.drools.internal.session.DroolsRule;
import org.kie.internal.builder.conf.LanguageLevelOption;

/** Parses a rule with its prefix, and adds the imports and globals that every rule has. */
final class RuleParser {
    private static final List<String> COLLECTIONS = List.of(
            "ArrayDeque",
            "ArrayList",
            "Arrays",
            "Collection",
            "Collections",
            "Comparator",
            "Deque",
            "HashMap",
            "HashSet",
            "Iterator",
            "LinkedHashMap",
            "LinkedHashSet",
            "LinkedList",
            "List",
            "Map",
            "Objects",
            "Queue",
            "Set",
            "SortedMap",
            "SortedSet",
            "TreeMap",
            "TreeSet");

    private final RuleSource source;
    private final RuleText text;

    RuleParser(RuleSource source, RuleText text) {
        this.source = source;
        this.text = text;
    }

    /** The prefix alone, so that something left open in it is not blamed on the rule. */
    PackageDescr prefix() {
        PackageDescr prefix = parse(text.prefixText());
        refuseRules(prefix, 0, "the prefix cannot hold a rule");
        return prefix;
    }

    PackageDescr rule() {
        PackageDescr whole = parse(text.text());
        refuseRules(whole, 1, "a rule statement holds one rule");
        whole.addGlobal(new GlobalDescr(DroolsRule.CONTEXT, RuleContext.class.getName()));
        for (int i = 0; i < source.arguments().size(); i++) {
            whole.addGlobal(new GlobalDescr(
                    RuleSource.argument(i), source.arguments().get(i).getName()));
        }
        return whole;
    }

    private void refuseRules(PackageDescr parsed, int allowed, String message) {
        parsed.getRules().stream()
                .filter(RuleDescr::isRule)
                .skip(allowed)
                .findFirst()
                .ifPresent(extra -> {
                    throw new InputException(
                            Diagnostic.error(text.positionAt(text.offsetOf(extra)), "rule-syntax", message)
                                    .suggest("give each rule a rule statement of its own"));
                });
    }

    private PackageDescr parse(String drl) {
        DrlParser parser = new DrlParser(LanguageLevelOption.DRL6);
        PackageDescr parsed;
        try {
            parsed = parser.parse(false, drl);
        } catch (DroolsParserException e) {
            parsed = null;
        }
        if (parsed == null || parser.hasErrors()) {
            throw new InputException(new SyntaxErrors(text, drl.length()).describe(parser.getErrors()));
        }
        addImports(parsed);
        return parsed;
    }

    private void addImports(PackageDescr parsed) {
        Map<String, String> imports = new LinkedHashMap<>();
        COLLECTIONS.forEach(name -> imports.put(name, "java.util." + name));
        source.functions().types().forEach((name, type) -> imports.put(name, type.getCanonicalName()));
        // The template's own names win.
        parsed.getImports().forEach(own -> imports.remove(KnownTypes.simpleName(own.getTarget())));
        parsed.getEnumDeclarations().forEach(own -> imports.remove(own.getTypeName()));
        parsed.getTypeDeclarations().stream()
                .filter(own -> !own.getFields().isEmpty()
                        || imports.getOrDefault(own.getTypeName(), "").startsWith("java."))
                .forEach(own -> imports.remove(own.getTypeName()));
        imports.values().forEach(name -> parsed.addImport(new ImportDescr(name)));
    }
}
