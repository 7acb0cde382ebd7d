package org.fovea.rules.internal.expression;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.fovea.api.functions.ModelCalls;
import org.fovea.rules.internal.grammar.EventAccessBaseVisitor;
import org.fovea.rules.internal.grammar.EventAccessLexer;
import org.fovea.rules.internal.grammar.EventAccessParser.ArgumentsContext;
import org.fovea.rules.internal.grammar.EventAccessParser.BinaryContext;
import org.fovea.rules.internal.grammar.EventAccessParser.CallContext;
import org.fovea.rules.internal.grammar.EventAccessParser.ChoiceContext;
import org.fovea.rules.internal.grammar.EventAccessParser.ElementContext;
import org.fovea.rules.internal.grammar.EventAccessParser.GroupContext;
import org.fovea.rules.internal.grammar.EventAccessParser.ListContext;
import org.fovea.rules.internal.grammar.EventAccessParser.LiteralContext;
import org.fovea.rules.internal.grammar.EventAccessParser.MemberContext;
import org.fovea.rules.internal.grammar.EventAccessParser.ReferenceContext;
import org.fovea.rules.internal.grammar.EventAccessParser.UnaryContext;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Conversion;
import org.fovea.rules.internal.type.EventType;
import org.fovea.rules.internal.type.Failure;
import org.jspecify.annotations.Nullable;

/** Turns a parse tree into terms, and gives each mistake the place of its token. */
final class Compiler extends EventAccessBaseVisitor<Term> {
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"'nt])");

    private final Source source;
    private final Vocabulary vocabulary;
    private final Names names;

    Compiler(Source source, Scope scope) {
        this.source = source;
        this.vocabulary = scope.vocabulary();
        this.names = new Names(scope);
    }

    private Term at(Token token, Supplier<Term> term) {
        try {
            return term.get();
        } catch (Mistake mistake) {
            throw source.error(token, mistake.code(), mistake.problem(), mistake.hint());
        }
    }

    @Override
    public Term visitGroup(GroupContext group) {
        return visit(group.expression());
    }

    @Override
    public Term visitList(ListContext list) {
        return Operators.list(arguments(list.arguments()));
    }

    @Override
    public Term visitLiteral(LiteralContext literal) {
        return at(literal.value, () -> literal(literal.value.getType(), literal.value.getText()));
    }

    private static Term literal(int token, String text) {
        if (token == EventAccessLexer.STRING) {
            return Term.constant(Basic.STRING, unescaped(text.substring(1, text.length() - 1)));
        }
        Basic type = switch (token) {
            case EventAccessLexer.INTEGER -> Basic.INTEGER;
            case EventAccessLexer.FLOAT -> Basic.FLOAT;
            case EventAccessLexer.DURATION -> Basic.DURATION;
            default -> text.equalsIgnoreCase("null") ? Basic.NOTHING : Basic.BOOLEAN;
        };
        try {
            return Term.constant(type, type == Basic.NOTHING ? null : Conversion.to(type, text));
        } catch (Failure misfit) {
            throw new Mistake("wrong-value", misfit.problem(), null);
        }
    }

    /** Any other backslash stays, as regular expressions need it. */
    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> switch (escape.group(1)) {
            case "n" -> "\n";
            case "t" -> "\t";
            default -> Matcher.quoteReplacement(escape.group(1));
        });
    }

    @Override
    public Term visitReference(ReferenceContext reference) {
        return at(reference.name, () -> names.resolve(reference.name.getText()));
    }

    @Override
    public Term visitMember(MemberContext member) {
        Token name = member.NAME().getSymbol();
        String owner = freeName(member.expression());
        if ("res".equals(owner)) {
            return at(name, () -> names.resolve("$$" + name.getText()));
        }
        Term whole = owner != null && vocabulary.events().containsKey(owner)
                ? at(member.start, () -> names.newest(owner))
                : visit(member.expression());
        return at(name, () -> Access.member(whole, name.getText()));
    }

    /** The word, if this is one that names no attribute, property or variable. */
    private @Nullable String freeName(ParserRuleContext context) {
        return context instanceof ReferenceContext reference
                        && reference.name.getType() == EventAccessLexer.NAME
                        && !names.isValue(reference.name.getText())
                ? reference.name.getText()
                : null;
    }

    @Override
    public Term visitCall(CallContext call) {
        if (call.expression() instanceof ReferenceContext function && !isFilterable(function)) {
            return function(function.name, call.arguments());
        }
        if (call.expression() instanceof MemberContext method) {
            String library = freeName(method.expression());
            if (library != null && !vocabulary.events().containsKey(library)) {
                List<Term> arguments = arguments(call.arguments());
                return at(
                        call.start,
                        () -> Libraries.call(vocabulary, library, method.NAME().getText(), arguments));
            }
        }
        return filter(call);
    }

    private boolean isFilterable(ReferenceContext reference) {
        String name = reference.name.getText();
        if (vocabulary.events().containsKey(name) || reference.name.getType() != EventAccessLexer.NAME) {
            return true;
        }
        return names.isValue(name) && Access.eventsOf(visit(reference).type()) != null;
    }

    private Term function(Token token, @Nullable ArgumentsContext given) {
        String name = token.getText();
        List<Term> arguments = arguments(given);
        String first = arguments.isEmpty() ? null : arguments.get(0).constantText();
        if (first != null && arguments.size() == 1 && name.matches("(?i)all|first|last")) {
            Term sequence = at(token, () -> names.sequence(first));
            return name.equalsIgnoreCase("all") ? sequence : at(token, () -> Builtins.call(name, List.of(sequence)));
        }
        if (ModelCalls.NAMES.contains(name)) {
            return at(token, () -> Libraries.model(vocabulary, name, arguments, () -> source.position(token)));
        }
        return at(token, () -> Builtins.call(name, arguments));
    }

    private Term filter(CallContext call) {
        if (call.expression() instanceof MemberContext method
                && Builtins.has(method.NAME().getText())) {
            String name = method.NAME().getText();
            throw source.error(
                    method.NAME().getSymbol(),
                    "wrong-type",
                    "values have no methods",
                    "write " + name + "(value, ...)");
        }
        Term events = visit(call.expression());
        EventType element = Access.eventsOf(events.type());
        if (element == null
                || call.arguments() == null
                || call.arguments().expression().size() != 1) {
            throw source.error(call.start, "wrong-type", "only events can be filtered, and by one condition", null);
        }
        Term test = names.within(element, () -> visit(call.arguments().expression(0)));
        return at(call.arguments().start, () -> Access.filter(events, test));
    }

    @Override
    public Term visitElement(ElementContext element) {
        Term whole = visit(element.expression());
        List<Access.Index> indexes = element.index().stream()
                .map(index -> new Access.Index(visit(index.expression()), index.fromNewest != null))
                .toList();
        return at(element.index(0).start, () -> Access.element(whole, indexes));
    }

    @Override
    public Term visitUnary(UnaryContext unary) {
        Term operand = visit(unary.expression());
        return at(unary.operator, () -> Operators.unary(unary.operator.getText(), operand));
    }

    @Override
    public Term visitBinary(BinaryContext binary) {
        Term left = visit(binary.expression(0));
        Term right = visit(binary.expression(1));
        String operator = binary.operator.getText().toLowerCase(Locale.ROOT);
        return at(binary.operator, () -> Operators.binary(left, operator, right));
    }

    @Override
    public Term visitChoice(ChoiceContext choice) {
        List<Term> parts = choice.expression().stream().map(this::visit).toList();
        return at(choice.start, () -> Operators.choice(parts.get(0), parts.get(1), parts.get(2)));
    }

    private List<Term> arguments(@Nullable ArgumentsContext arguments) {
        return arguments == null
                ? List.of()
                : arguments.expression().stream().map(this::visit).toList();
    }
}
