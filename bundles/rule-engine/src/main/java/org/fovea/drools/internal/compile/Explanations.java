package org.fovea.drools.internal.compile;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.fovea.api.engine.RuleContext;
import org.fovea.api.source.Spelling;
import org.fovea.drools.internal.session.DroolsRule;
import org.fovea.drools.internal.session.MvelMessages;
import org.jspecify.annotations.Nullable;

/** Rewords the messages of Drools, MVEL and the Java compiler in the template's terms. */
final class Explanations {
    private static final String TYPE = "([\\w.$]+)(?:<.*>)?";

    private final RuleText text;
    private final PackageDescr parsed;
    private final KnownTypes types;

    /** What is wrong. The culprit is the word of the template to point at. */
    record Explanation(
            String code,
            String message,
            @Nullable String culprit,
            @Nullable String remedy) {}

    private record Wording(String pattern, Function<MatchResult, Explanation> explanation) {}

    Explanations(RuleText text, PackageDescr parsed, KnownTypes types) {
        this.text = text;
        this.parsed = parsed;
        this.types = types;
    }

    /** For a message about what stands at or after an offset. */
    Explanation explain(String message, int offset) {
        String plain = MvelMessages.innermost(message).replaceAll("\\s+", " ").strip();
        Stream<Wording> wordings = Stream.concat(ofNames(offset), ofSyntax(offset));
        for (Wording wording : wordings.toList()) {
            Matcher matcher = Pattern.compile(wording.pattern()).matcher(plain);
            if (matcher.find()) {
                return wording.explanation().apply(matcher);
            }
        }
        String cleaned = plain.replaceAll(
                        " ?\\[Line: .*| (in|on) (the )?rule '\\w+'|\\bjava\\.lang\\.|\\[ClassObjectType \\w+=([^]]*)]",
                        "$3")
                .replaceAll(
                        "\\b(java\\.lang|org\\.fovea(\\.[a-z]+)+|" + Pattern.quote(parsed.getNamespace()) + ")\\.", "")
                .replaceAll("Rule_" + RuleText.RULE_NAME + "\\w*|" + RuleText.RULE_NAME, "the rule");
        return new Explanation("rule-error", cleaned, null, null);
    }

    private Stream<Wording> ofNames(int offset) {
        return Stream.of(
                new Wording(
                        "unknown collection type",
                        found -> new Explanation(
                                "rule-error",
                                "[...] needs a list or a map, and this value is not known to be one",
                                null,
                                "cast it, as in ((java.util.Map) fields[\"a\"]).get(\"b\")")),
                new Wording(
                        "strict-mode: " + TYPE + "\\.([\\w$]+)\\((.*)\\)",
                        found -> mvelMember(found.group(1), found.group(2), found.group(3), offset)),
                new Wording(
                        "Field Reader does not exist .* in '[^:]*:=? *([\\w$]+)",
                        found -> field(typeAt(offset), found.group(1))),
                new Wording(
                        "Unable to create Field Extractor for '(.*?)'", found -> field(typeAt(offset), found.group(1))),
                new Wording(
                        "^([\\w$]+)[\\w$.]* cannot be resolved( to a variable)?$",
                        found -> variable(found.group(1), offset)),
                new Wording(
                        "^([\\w$]+) cannot be resolved or is not a field",
                        found -> field("MeasurementEvent", found.group(1))),
                new Wording("^([\\w$.]+) cannot be resolved to a type", found -> type(found.group(1))),
                new Wording(
                        "(?:resolve ObjectType|Error importing :|Cannot resolve type|Unable to find class) '([\\w$.]+)",
                        found -> type(found.group(1))),
                new Wording(
                        "(?:could not resolve class:|for identifier \\S+ Class) ([\\w$.]+)",
                        found -> type(found.group(1))),
                new Wording(
                        "^The method ([\\w$]+)\\(.*\\) is undefined for the type " + TYPE,
                        found -> method(found.group(2), found.group(1))),
                new Wording(
                        "^The method ([\\w$]+)\\(.*\\) in the type .* not applicable for the arguments (.*)",
                        found -> new Explanation(
                                "rule-error",
                                found.group(1) + " cannot be called with " + found.group(2),
                                found.group(1),
                                null)),
                new Wording(
                        "^The field \\w+\\.(\\w)(\\w*) is not visible",
                        found -> privateField(found.group(1), found.group(2))));
    }

    private Stream<Wording> ofSyntax(int offset) {
        return Stream.of(
                new Wording(
                        "^Syntax error, insert \"(.*?)\"",
                        found -> new Explanation("rule-syntax", "missing '" + found.group(1) + "'", null, null)),
                new Wording(
                        "Class.isPrimitive",
                        found -> new Explanation(
                                "rule-error",
                                "the argument of min or max is not a valid expression",
                                text.findCall("max", offset).isPresent() ? "max" : "min",
                                null)),
                new Wording(
                        "^The operator (\\S+) is undefined for the argument type.s. (.*)",
                        found -> new Explanation(
                                "rule-error", found.group(1) + " cannot be applied to " + found.group(2), null, null)),
                new Wording(
                        "^Syntax error on token \"(.+)\", ",
                        found -> new Explanation(
                                "rule-syntax", "syntax error at '" + found.group(1) + "'", found.group(1), null)),
                new Wording(
                        "^Duplicate declaration for variable '(.*?)'",
                        found -> new Explanation(
                                "rule-error", found.group(1) + " is bound twice", found.group(1), null)),
                new Wording(
                        "^Error parsing time string: \\[ (.*) ]",
                        found -> new Explanation(
                                "rule-syntax",
                                "'" + found.group(1) + "' is not a duration",
                                found.group(1),
                                "write it in whole units, such as 90s, 1m30s or 1s500ms")),
                // What the libraries say when a syntax error trips them up.
                new Wording(
                        "Cannot invoke \"|strict-mode|illegal statement|^null$|out of bounds|^Missing left node|^The Java feature|Exception|<Unknown>|KnowledgeHelper",
                        found -> new Explanation(
                                "rule-syntax",
                                "malformed expression",
                                null,
                                "look for a missing operator or bracket")));
    }

    /** MVEL says the same of unknown variables, fields, methods and functions. */
    private Explanation mvelMember(String type, String name, String arguments, int offset) {
        boolean implicit = type.equals(Object.class.getName()) || type.endsWith("KnowledgeHelper");
        if (!arguments.isEmpty() || text.findCall(name, offset).isPresent()) {
            return method(implicit ? "Rule_" : type, name);
        }
        // In a constraint, MVEL takes a class that it does not know for a field.
        boolean isType = qualifiedType(name, offset) != null
                || (Character.isUpperCase(name.charAt(0)) && text.code().contains(name + "."));
        return implicit || isType || name.startsWith("$") ? variable(name, offset) : field(type, name);
    }

    private Explanation field(String type, String name) {
        List<String> fields = types.fieldsOf(type);
        String nearest = Spelling.didYouMean(name, fields);
        String remedy = nearest != null || fields.isEmpty() ? nearest : "it has " + String.join(", ", fields);
        return new Explanation("unknown-field", shown(type) + " has no field '" + name + "'", name, remedy);
    }

    private Explanation method(String type, String name) {
        if (type.startsWith("Rule_")) {
            List<String> functions =
                    parsed.getFunctions().stream().map(FunctionDescr::getName).toList();
            return new Explanation(
                    "unknown-function", "unknown function '" + name + "'", name, Spelling.didYouMean(name, functions));
        }
        List<String> methods = types.methodsOf(type.equals("RuleContext") ? RuleContext.class.getName() : type);
        if (methods.contains(name)) {
            return new Explanation("rule-error", name + " cannot be called with these arguments", name, null);
        }
        // A newer library may have a static method that this one lacks.
        boolean isStatic =
                text.code().contains(shown(type) + "." + name) && !shown(type).equals(DroolsRule.CONTEXT);
        return new Explanation(
                isStatic ? "unknown-function" : "unknown-method",
                shown(type) + " has no method '" + name + "'",
                name,
                Spelling.didYouMean(name, methods));
    }

    private Explanation variable(String name, int offset) {
        if (Character.isUpperCase(name.charAt(0)) && Spelling.didYouMean(name, List.of(DroolsRule.CONTEXT)) == null) {
            return type(name);
        }
        List<String> bound = text.variables();
        String qualified = qualifiedType(name, offset);
        if (qualified != null && !bound.contains(name)) {
            return type(qualified);
        }
        String remedy = Spelling.didYouMean(
                name,
                Stream.concat(bound.stream(), Stream.of(DroolsRule.CONTEXT)).toList());
        if (bound.contains(name)) {
            remedy = "it is bound later, or inside a not, exists or accumulate";
        } else if (name.startsWith("$$")) {
            remedy = "a template's variable enters a rule as $${{" + name.substring(2) + "}}";
        } else if (name.length() <= 2 && bound.size() > 1) {
            // Any two names this short are alike.
            remedy = "the rule binds " + String.join(", ", bound);
        }

        return new Explanation("unknown-variable", "unknown variable '" + name + "'", name, remedy);
    }

    /** The class whose package begins with a name, where the text has one from an offset on. */
    private @Nullable String qualifiedType(String name, int offset) {
        Matcher path = Pattern.compile("(?<![\\w$.])" + Pattern.quote(name) + "(\\.\\p{Ll}\\w*)*\\.\\p{Lu}\\w*")
                .matcher(text.code());
        return Character.isLowerCase(name.charAt(0)) && path.find(offset) ? path.group() : null;
    }

    private Explanation type(String name) {
        Set<String> known = new TreeSet<>(types.names());
        known.remove(KnownTypes.simpleName(name));
        return new Explanation("unknown-class", "unknown type '" + name + "'", name, Spelling.didYouMean(name, known));
    }

    private static Explanation privateField(String initial, String rest) {
        String remedy =
                "write get" + initial.toUpperCase(Locale.ROOT) + rest + "(), or put dialect \"mvel\" before 'when'";
        return new Explanation(
                "rule-error",
                "Java code cannot read the field '" + initial + rest + "' directly",
                initial + rest,
                remedy);
    }

    /** The type of the last pattern that begins at or before an offset. */
    private String typeAt(int offset) {
        return parsed.getRules().stream()
                .flatMap(rule -> Descriptions.patterns(rule.getLhs()).stream())
                .filter(pattern -> text.offsetOf(pattern) <= offset)
                .map(PatternDescr::getObjectType)
                .reduce("Object", (earlier, later) -> later);
    }

    private static String shown(String type) {
        String name = KnownTypes.simpleName(type);
        return name.equals(RuleContext.class.getSimpleName()) ? DroolsRule.CONTEXT : name;
    }
}
