package org.fovea.templates.internal.mvel;

import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.Interruption;
import org.fovea.api.source.SourcePosition;
import org.fovea.api.source.TemplateException;
import org.fovea.templates.internal.text.Code;
import org.fovea.templates.internal.text.Values;
import org.mvel2.CompileException;

/**
 * Puts what MVEL throws into one plain line. MVEL fails in one way when it first runs an expression and in another
 * later on; both must give the same words, or logs would depend on which situation came first.
 */
final class Failures {
    static final String NULL_VALUE = "a value is null where an object is needed";

    private static final Pattern MARKER = Pattern.compile(Run.NAME + "\\.at\\((\\d++)\\)");
    private static final Pattern DUMP = Pattern.compile("\\[Error: (.*?)]?\\n", Pattern.DOTALL);
    private static final Pattern NULL = Pattern.compile("null pointer|\\(null parent\\)|null\\.|; in class: null");
    private static final Pattern NO_METHOD =
            Pattern.compile("unable to resolve method: (?:[\\w$]+\\.)*([\\w$]+)\\.([\\w$]+)\\((.*?)\\)");
    private static final Pattern NO_PROPERTY =
            Pattern.compile("could not access: ([\\w$]+); in class: (?:[\\w$]+\\.)*([\\w$]+)");
    private static final Pattern PACKAGE = Pattern.compile("\\b(?:java|org)(?:\\.[a-z0-9]+)+\\.(?=[A-Z])");

    private Failures() {}

    /** The first token of the statement at which compiling stopped. */
    static int statementOf(Throwable thrown) {
        int statement = 0;
        if (thrown instanceof CompileException failure && failure.getExpr() != null) {
            Matcher marker = MARKER.matcher(new String(failure.getExpr()));
            while (marker.find() && marker.start() <= failure.getCursor()) {
                statement = Integer.parseInt(marker.group(1));
            }
        }
        return statement;
    }

    static String ofCompilation(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "this block is too involved to compile";
        }
        return "MVEL cannot read this statement" + (thrown instanceof CompileException ? ": " + line(thrown) : "");
    }

    static TemplateException ofRun(Throwable thrown, Code code, int statement) {
        Interruption.passOn(thrown);
        Throwable root = thrown;
        boolean inCallee = false;
        while (!(root instanceof TemplateException) && root.getCause() != null) {
            inCallee |= root instanceof InvocationTargetException;
            root = root.getCause();
        }
        SourcePosition position = code.at(statement).position();
        if (root instanceof TemplateException known) {
            return known.position() == null
                    ? new TemplateException(position, Values.withoutIdentityHashes(known.problem()))
                    : known;
        }
        if (root instanceof StackOverflowError) {
            // Where the stack runs out varies, so that only the block is named.
            return new TemplateException(code.at(0).position(), "calls nest too deeply in this block");
        }
        return new TemplateException(position, inCallee ? named(root) : ofMvel(root));
    }

    private static String ofMvel(Throwable root) {
        String message = line(root);
        if (root instanceof NullPointerException || NULL.matcher(message).find()) {
            return NULL_VALUE;
        }
        Matcher method = NO_METHOD.matcher(message);
        if (method.find()) {
            return method.group(3).isEmpty()
                    ? noMember(method.group(1), method.group(2))
                    : method.group(1) + " has no method " + method.group(2) + "(" + method.group(3) + ")";
        }
        Matcher property = NO_PROPERTY.matcher(message);
        if (property.find()) {
            return noMember(property.group(2), property.group(1));
        }
        if (root instanceof ClassCastException) {
            return "a value is of the wrong type for what is done with it";
        }
        return root instanceof CompileException || root.getClass() == RuntimeException.class ? message : named(root);
    }

    /** One wording for both, since a global setting that Drools changes decides which of them MVEL looks for last. */
    static String noMember(String type, String name) {
        return type + " has no property or method " + name;
    }

    private static String named(Throwable root) {
        String message = line(root);
        return root.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message);
    }

    private static String line(Throwable thrown) {
        String message = Objects.requireNonNullElse(thrown.getMessage(), "");
        Matcher dump = DUMP.matcher(message);
        String first =
                (dump.lookingAt() ? dump.group(1) : message).lines().findFirst().orElse("");
        return PACKAGE.matcher(Values.withoutIdentityHashes(first))
                .replaceAll("")
                .strip();
    }
}
