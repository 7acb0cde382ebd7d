package org.fovea.drools.internal.compile;

import java.util.OptionalInt;
import org.drools.drl.ast.descr.RuleDescr;
import org.fovea.api.source.SourcePosition;

/** Maps lines of the Java class that Drools generates back to the rule's {@code then} part. */
final class ConsequenceLines {
    private static final int METHOD_HEAD_LINES = 4;

    private final RuleText text;
    private final String className;
    private final int generatedLine;
    private final int start;
    private final int then;

    /** For a rule that has been built. */
    ConsequenceLines(RuleText text, RuleDescr rule) {
        this.text = text;
        this.className = "." + rule.getClassName();
        this.generatedLine = rule.getConsequenceOffset() + METHOD_HEAD_LINES;
        this.then = text.offsetOf(rule.getConsequenceLine(), rule.getConsequencePattern());
        // Drools drops the blank lines after "then".
        String rest = text.text()
                .substring(Math.min(then + "then".length(), text.text().length()));
        this.start = text.text().length() - rest.stripLeading().length();
    }

    int then() {
        return then;
    }

    /** Where a generated line begins in the text, if it belongs to the consequence. */
    OptionalInt offsetOf(int line) {
        if (line < generatedLine) {
            return OptionalInt.empty();
        }
        int offset = start;
        for (int i = generatedLine; i < line && offset < text.text().length(); i++) {
            offset = Math.min(text.endOfLine(offset) + 1, text.text().length());
        }
        return OptionalInt.of(offset);
    }

    /** The line on which the statement that threw begins, or else the line of {@code then}. */
    SourcePosition placeOf(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().endsWith(className)
                    && frame.getMethodName().equals("defaultConsequence")) {
                OptionalInt offset = offsetOf(frame.getLineNumber());
                return text.lineAt(offset.isPresent() ? statementAt(offset.getAsInt()) : then);
            }
        }
        return text.lineAt(then);
    }

    private int statementAt(int offset) {
        int start = text.nextCode(offset);
        if (text.code().startsWith("}", start)) {
            return start;
        }
        while (start > then + "then".length() && ";{}".indexOf(text.code().charAt(start - 1)) < 0) {
            start--;
        }
        return text.nextCode(start);
    }
}
