package org.fovea.rules.internal.expression;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import org.fovea.rules.internal.type.Basic;
import org.fovea.rules.internal.type.Failure;
import org.fovea.rules.internal.type.Values;
import org.jspecify.annotations.Nullable;

/** {@code matches} and {@code extract}, which take time in proportion to the text whatever the pattern is. */
final class Regexes {
    private static final int LONGEST = 1000;
    private static final int MOST_REPEATS = 1000;

    /** A counted repetition of a group is compiled to that many copies of it. */
    private static final Pattern REPEATED_GROUP = Pattern.compile("\\)\\{(?:\\d*,)?(\\d{1,9}),?\\}");

    private static final Pattern REPEAT = Pattern.compile("[^)]\\{(?:\\d*,)?(\\d{1,9}),?\\}");

    private Regexes() {}

    static @Nullable Term term(boolean whole, Term text, Term pattern) {
        if (!Basic.STRING.accepts(text.type()) || !Basic.STRING.accepts(pattern.type())) {
            return null;
        }
        Pattern constant = constant(pattern);
        return Term.of(whole ? Basic.BOOLEAN : Basic.STRING, environment -> {
            Object subject = text.evaluate(environment);
            if (subject == null) {
                return whole ? Boolean.FALSE : null;
            }
            Pattern compiled = constant != null ? constant : compile(Values.text(pattern.evaluate(environment)));
            Matcher matcher = compiled.matcher(Values.text(subject));
            if (whole) {
                return matcher.matches();
            }
            return matcher.find() ? matcher.group(Math.min(1, matcher.groupCount())) : null;
        });
    }

    private static @Nullable Pattern constant(Term pattern) {
        String text = pattern.constantText();
        try {
            return text == null ? null : compile(text);
        } catch (Failure faulty) {
            throw new Mistake("wrong-value", faulty.problem(), null);
        }
    }

    private static Pattern compile(String pattern) {
        double copies = 1;
        for (Matcher group = REPEATED_GROUP.matcher(pattern); group.find(); ) {
            copies *= Math.max(1, Integer.parseInt(group.group(1)));
        }
        int longest = 1;
        for (Matcher repeat = REPEAT.matcher(pattern); repeat.find(); ) {
            longest = Math.max(longest, Integer.parseInt(repeat.group(1)));
        }
        if (pattern.length() > LONGEST || copies * longest > MOST_REPEATS) {
            throw new Failure("a regular expression may have 1,000 characters, and repeat a part 1,000 times");
        }
        try {
            return Pattern.compile(pattern);
        } catch (PatternSyntaxException e) {
            throw new Failure("this is no regular expression: " + e.getDescription());
        }
    }
}
