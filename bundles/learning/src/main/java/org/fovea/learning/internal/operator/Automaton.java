package org.fovea.learning.internal.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fovea.api.learning.Setting;

/**
 * A regular expression over symbols, as Glushkov's automaton: each mention of a symbol is a state, which an event of
 * that symbol enters.
 *
 * @param symbols by state
 * @param follow the states that may come after each
 */
record Automaton(List<String> symbols, Set<Integer> first, List<Set<Integer>> follow, Set<Integer> last) {
    private static final int MOST_STATES = 1_000;
    private static final int MOST_TOKENS = 200;
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+|\\{[^}]*+}|[^\\s,]");
    private static final Pattern BOUNDS = Pattern.compile("\\{\\s*(\\d{1,4})\\s*(,\\s*(\\d{1,4})?\\s*)?}");

    static Automaton read(Setting pattern, Set<String> known) {
        return new Parser(pattern, known).whole();
    }

    /** What a part of the expression can begin and end with, and whether it can be left out. */
    private record Part(Set<Integer> first, Set<Integer> last, boolean optional) {
        static final Part NOTHING = new Part(Set.of(), Set.of(), true);
    }

    private static final class Parser {
        private final Setting pattern;
        private final Set<String> known;
        private final List<String> tokens;
        private final List<String> symbols = new ArrayList<>();
        private final List<Set<Integer>> follow = new ArrayList<>();
        private int at;

        Parser(Setting pattern, Set<String> known) {
            this.pattern = pattern;
            this.known = known;
            this.tokens = TOKEN.matcher(pattern.text())
                    .results()
                    .map(MatchResult::group)
                    .toList();
        }

        Automaton whole() {
            if (tokens.size() > MOST_TOKENS) {
                throw pattern.error("a pattern may have " + MOST_TOKENS + " parts");
            }
            Part whole = choice();
            if (at < tokens.size()) {
                throw pattern.error("this pattern cannot have '" + peek() + "' here");
            }
            if (whole.optional) {
                throw pattern.error("this pattern would match with no event at all");
            }
            return new Automaton(symbols, whole.first, follow, whole.last);
        }

        private Part choice() {
            Part part = row();
            while (peek().equals("|")) {
                at++;
                Part other = row();
                part = new Part(
                        union(part.first, other.first), union(part.last, other.last), part.optional || other.optional);
            }
            return part;
        }

        private Part row() {
            Part part = repeated();
            while (!peek().isEmpty() && !peek().equals("|") && !peek().equals(")")) {
                part = then(part, repeated());
            }
            return part;
        }

        /** Each copy of a repeated part is read anew, so that it has states of its own. */
        private Part repeated() {
            int start = at;
            Part copy = single();
            Matcher bounds = BOUNDS.matcher(
                    Map.of("?", "{0,1}", "*", "{0,}", "+", "{1,}").getOrDefault(peek(), peek()));
            if (!bounds.matches()) {
                return copy;
            }
            int end = at + 1;
            int least = Integer.parseInt(bounds.group(1));
            boolean endless = bounds.group(2) != null && bounds.group(3) == null;
            int copies = endless ? Math.max(1, least) : Integer.parseInt(bounds.group(bounds.group(2) == null ? 1 : 3));
            if (copies < Math.max(1, least)) {
                throw pattern.error(peek() + " allows no event");
            }
            Part all = Part.NOTHING;
            for (int i = 1; i <= copies; i++) {
                if (i > 1) {
                    at = start;
                    copy = single();
                }
                if (endless && i == copies) {
                    link(copy, copy);
                }
                all = then(all, new Part(copy.first, copy.last, copy.optional || i > least));
            }
            at = end;
            return all;
        }

        private Part single() {
            String token = peek();
            at++;
            if (token.equals("(")) {
                Part inner = choice();
                if (!peek().equals(")")) {
                    throw pattern.error("a ( is not closed");
                }
                at++;
                return inner;
            }
            if (!known.contains(token)) {
                throw pattern.error("expected one of the symbols " + String.join(", ", known) + ", but found "
                        + (token.isEmpty() ? "the end" : "'" + token + "'"));
            }
            if (symbols.size() == MOST_STATES) {
                throw pattern.error("with its repetitions written out, a pattern may have " + MOST_STATES + " symbols");
            }
            symbols.add(token);
            follow.add(new TreeSet<>());
            return new Part(Set.of(symbols.size() - 1), Set.of(symbols.size() - 1), false);
        }

        private Part then(Part before, Part after) {
            link(before, after);
            return new Part(
                    union(before.first, before.optional ? after.first : Set.of()),
                    union(after.last, after.optional ? before.last : Set.of()),
                    before.optional && after.optional);
        }

        private void link(Part before, Part after) {
            before.last.forEach(state -> follow.get(state).addAll(after.first));
        }

        private String peek() {
            return at < tokens.size() ? tokens.get(at) : "";
        }

        private static Set<Integer> union(Set<Integer> some, Set<Integer> others) {
            Set<Integer> all = new TreeSet<>(some);
            all.addAll(others);
            return all;
        }
    }
}
