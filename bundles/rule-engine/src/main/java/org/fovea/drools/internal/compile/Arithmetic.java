package org.fovea.drools.internal.compile;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts each arithmetic operation of a constraint in brackets. MVEL groups {@code 2 < 7 + $v}, {@code -a - b} and longer
 * chains wrongly without saying so. Whatever is not plainly arithmetic stays as it is.
 */
final class Arithmetic {
    private static final Pattern UNUSUAL =
            Pattern.compile("^\\s*[/?]|->|[-+*/%]\\s*\\+|--|\\*\\*|[!?]\\.|\\.[?(]|[#{~]");
    private static final Pattern ATOM = Pattern.compile("\\d[\\d.]*+[eE][-+]\\d++|[\\w$.]++|\" *+\"");

    private final String text;
    private final String code;
    private int at;

    private Arithmetic(String text) {
        this.text = text;
        this.code = RuleText.codeOf(text);
    }

    static String bracket(String constraint) {
        Arithmetic arithmetic = new Arithmetic(constraint);
        if (UNUSUAL.matcher(arithmetic.code).find()) {
            return constraint;
        }
        return arithmetic.sequence() + constraint.substring(arithmetic.at);
    }

    /** Up to the next closing bracket or the end. */
    private String sequence() {
        StringBuilder out = new StringBuilder();
        boolean afterOperand = false;
        while (at < code.length() && code.charAt(at) != ')') {
            int start = at;
            String sum = Character.isWhitespace(code.charAt(at)) ? null : chain("+-");
            if (sum == null) {
                at = start + 1;
                afterOperand &= Character.isWhitespace(code.charAt(start));
                out.append(text.charAt(start));
            } else {
                // Operands side by side are a cast, a "new" or an operator that is a word.
                out.append(afterOperand || operandFollows() ? text.substring(start, at) : sum);
                afterOperand = true;
            }
        }
        return out.toString();
    }

    private @Nullable String chain(String operators) {
        String left = link(operators);
        while (left != null && operators.indexOf(next()) >= 0) {
            char operator = next();
            at = skipBlanks() + 1;
            String right = link(operators);
            left = right == null ? null : "(" + left + " " + operator + " " + right + ")";
        }
        return left;
    }

    private @Nullable String link(String operators) {
        return operators.contains("+") ? chain("*/%") : signed();
    }

    private @Nullable String signed() {
        at = skipBlanks();
        if (next() != '-') {
            return operand();
        }
        at++;
        String operand = signed();
        if (operand == null) {
            return null;
        }
        return Character.isDigit(operand.charAt(0)) ? "-" + operand : "(-" + operand + ")";
    }

    /** A name, literal or bracket with all the fields, calls and indexes that follow it. */
    private @Nullable String operand() {
        StringBuilder out = new StringBuilder();
        while (at < code.length()) {
            int start = at;
            Matcher atom = ATOM.matcher(code).region(at, code.length());
            if (atom.lookingAt()) {
                at = atom.end();
                out.append(text, start, at);
            } else if (code.charAt(at) == '(') {
                at++;
                String inner = sequence();
                at = Math.min(at + 1, code.length());
                out.append('(').append(inner).append(')');
            } else if (code.charAt(at) == '[') {
                skipSquareBrackets();
                out.append(text, start, at);
            } else {
                break;
            }
        }
        return out.isEmpty() ? null : out.toString();
    }

    private void skipSquareBrackets() {
        int depth = 0;
        do {
            char c = code.charAt(at++);
            depth += c == '[' ? 1 : c == ']' ? -1 : 0;
        } while (depth > 0 && at < code.length());
    }

    private boolean operandFollows() {
        return Character.isJavaIdentifierPart(next()) || "([\".".indexOf(next()) >= 0;
    }

    private char next() {
        int next = skipBlanks();
        return next < code.length() ? code.charAt(next) : ';';
    }

    private int skipBlanks() {
        int next = at;
        while (next < code.length() && Character.isWhitespace(code.charAt(next))) {
            next++;
        }
        return next;
    }
}
