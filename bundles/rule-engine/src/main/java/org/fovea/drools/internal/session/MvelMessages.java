package org.fovea.drools.internal.session;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.source.TemplateException;
import org.mvel2.CompileException;

/** MVEL's messages span lines, and for one fault differ between an expression's first evaluation and later ones. */
public final class MvelMessages {
    private static final Pattern ERROR = Pattern.compile("\\[Error: (.*?)]\\s*\\[Near :", Pattern.DOTALL);
    private static final Pattern NULL = Pattern.compile("null pointer|\\(null parent\\)|in class: null");

    private MvelMessages() {}

    /** The innermost of MVEL's messages within a text, or else the text. */
    public static String innermost(String text) {
        Matcher error = ERROR.matcher(text);
        return error.find(Math.max(0, text.lastIndexOf("[Error: "))) ? error.group(1) : text;
    }

    /** What a rule threw, in words that do not depend on how often it ran before. */
    static Throwable plain(Throwable thrown) {
        Throwable root = thrown;
        while (!(root instanceof TemplateException) && root.getCause() != null) {
            root = root.getCause();
        }
        String message = String.valueOf(root.getMessage());
        if (!(root instanceof TemplateException) && isRaisedByMvel(root)) {
            if (root instanceof NullPointerException || NULL.matcher(message).find()) {
                return new TemplateException("a value is null");
            }
            if (root instanceof CompileException) {
                return new TemplateException(innermost(message).replaceAll("\\s+", " "));
            }
        }
        return root;
    }

    private static boolean isRaisedByMvel(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.startsWith("java.lang.reflect.") && !name.startsWith("jdk.internal.reflect."))
                .limit(1)
                .anyMatch(name -> name.startsWith("org.mvel2."));
    }
}
