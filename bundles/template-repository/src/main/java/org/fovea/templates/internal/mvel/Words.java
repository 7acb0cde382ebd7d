package org.fovea.templates.internal.mvel;

import java.util.Set;
import java.util.stream.IntStream;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Token;

/** MVEL's keywords and operators, by what may stand next to them. */
final class Words {
    static final Set<String> LITERALS = Set.of("true", "false", "null", "nil", "empty", "this");
    /** Words between two operands. */
    static final Set<String> INFIX =
            Set.of("and", "or", "contains", "instanceof", "is", "in", "soundslike", "strsim", "convertable_to");
    /** Words before an operand or a block. */
    static final Set<String> PREFIX = Set.of(
            "new",
            "return",
            "isdef",
            "assert",
            "var",
            "def",
            "function",
            "if",
            "else",
            "for",
            "foreach",
            "while",
            "until",
            "do",
            "with",
            "import",
            "import_static");

    static final Set<String> UNARY = Set.of("-", "+", "!", "~", "++", "--");
    static final Set<String> BINARY = Set.of(
            "+", "-", "*", "/", "%", "**", "#", "<", ">", "<=", ">=", "==", "!=", "~=", "&&", "||", "&", "|", "^", "<<",
            ">>", ">>>", "<<<", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "#=", "<<=", ">>=", ">>>=", "?",
            ":", ",", ".", ".?");

    private Words() {}

    static boolean isName(Code code, int index) {
        Token token = code.get(index);
        return token.isWord() && (code.isMember(index) || !(token.isIn(INFIX) || token.isIn(PREFIX)));
    }

    static boolean isInfix(Code code, int index) {
        if (isNullSafe(code, index)) {
            return false;
        }
        return code.get(index).isIn(BINARY) || (code.get(index).isIn(INFIX) && !code.isMember(index));
    }

    static boolean endsOperand(Code code, int index) {
        Token token = code.get(index);
        boolean postfix = (token.is("++") || token.is("--"))
                && (isName(code, index - 1) || code.get(index - 1).closes());
        return isName(code, index) || isLiteral(token) || token.closes() || postfix;
    }

    static boolean startsOperand(Code code, int index) {
        Token token = code.get(index);
        return (token.isWord() && !isInfix(code, index))
                || isLiteral(token)
                || token.opens()
                || token.isIn(UNARY)
                || isNullSafe(code, index);
    }

    /** The mark in {@code ?name.member}, which gives null where the name holds null. */
    private static boolean isNullSafe(Code code, int index) {
        return code.has(index, "?") && code.get(index + 1).isWord() && !endsOperand(code, index - 1);
    }

    /** In a projection or a {@code with} block, a bare name may be a property of the object at hand. */
    static boolean opensPropertyScope(Code code, int open) {
        if (code.has(open, "{")) {
            return code.has(open - 1, ".") || (code.has(open - 1, ")") && code.has(code.partner(open - 1) - 1, "with"));
        }
        return IntStream.range(open, code.partner(open)).anyMatch(i -> code.has(i, "in") && code.enclosing(i) == open);
    }

    static boolean isLiteral(Token token) {
        return token.isString() || token.type() == Token.Type.NUMBER || token.type() == Token.Type.PLACEHOLDER;
    }
}
