package org.fovea.knowledge.internal.query;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprEvalException;
import org.fovea.knowledge.internal.graph.CompactGraph;
import org.fovea.knowledge.internal.spatial.Searcher;
import org.jspecify.annotations.Nullable;

/** The steps of a {@link DirectPlan}. Their numbers are slots of the row. Each does what Jena's operator does. */
final class Steps {
    private Steps() {}

    record Match(int subject, int predicate, int object, Step next) implements Step {
        @Override
        public void run(Row row) {
            List<Integer> spellings = row.isBound(object) ? row.graph().spellingsOf(row.term(object)) : null;
            if (spellings == null) {
                run(row, row.number(object));
            } else {
                spellings.forEach(spelling -> run(row, spelling));
            }
        }

        private void run(Row row, int objectNumber) {
            boolean subjectFree = !row.isBound(subject);
            boolean predicateFree = !row.isBound(predicate);
            boolean objectFree = !row.isBound(object);
            CompactGraph.Cursor found = row.graph().cursor(row.number(subject), row.number(predicate), objectNumber);
            while (found.advance()) {
                if ((!subjectFree || bind(row, subject, found.subject()))
                        && (!predicateFree || bind(row, predicate, found.predicate()))
                        && (!objectFree || bind(row, object, found.object()))) {
                    next.run(row);
                }
                release(row, subject, subjectFree);
                release(row, predicate, predicateFree);
                release(row, object, objectFree);
            }
        }

        /** A variable may stand twice in one pattern. */
        private static boolean bind(Row row, int slot, int number) {
            if (!row.isBound(slot)) {
                row.set(slot, number);
            }
            return row.number(slot) == number;
        }

        private static void release(Row row, int slot, boolean free) {
            if (free) {
                row.clear(slot);
            }
        }
    }

    record Search(Searcher searcher, int subject, List<Integer> arguments, Step next) implements Step {
        @Override
        public void run(Row row) {
            List<Node> values = new ArrayList<>();
            for (int argument : arguments) {
                values.add(row.term(argument));
            }
            boolean free = !row.isBound(subject);
            for (int found : searcher.find(row.term(subject), values)) {
                if (free) {
                    row.set(subject, found);
                }
                next.run(row);
            }
            if (free) {
                row.clear(subject);
            }
        }
    }

    record Filter(Expr condition, Step next) implements Step {
        @Override
        public void run(Row row) {
            if (holds(row)) {
                next.run(row);
            }
        }

        private boolean holds(Row row) {
            try {
                return condition.isSatisfied(row.binding(), row.environment());
            } catch (RuntimeException e) {
                // In SPARQL, a condition that fails is false.
                return false;
            }
        }
    }

    record Bind(int variable, Expr expression, Step next) implements Step {
        @Override
        public void run(Row row) {
            Node value = evaluate(row);
            if (value == null) {
                next.run(row);
            } else if (!row.isBound(variable)) {
                row.set(variable, value);
                next.run(row);
                row.clear(variable);
            } else if (row.term(variable).sameValueAs(value)) {
                next.run(row);
            }
        }

        private @Nullable Node evaluate(Row row) {
            try {
                return expression.eval(row.binding(), row.environment()).asNode();
            } catch (ExprEvalException e) {
                return null;
            }
        }
    }

    record Union(List<Step> branches) implements Step {
        @Override
        public void run(Row row) {
            for (Step branch : branches) {
                branch.run(row);
            }
        }
    }

    /** Its pattern ends in a {@link Tally}, and then goes on to the same next step. */
    record Option(int tally, Step pattern, Step next) implements Step {
        @Override
        public void run(Row row) {
            long before = row.tallies()[tally];
            pattern.run(row);
            if (row.tallies()[tally] == before) {
                next.run(row);
            }
        }
    }

    record Tally(int tally, Step next) implements Step {
        @Override
        public void run(Row row) {
            row.tallies()[tally]++;
            next.run(row);
        }
    }

    record Collect(int variable) implements Step {
        @Override
        public void run(Row row) {
            if (row.isBound(variable)) {
                row.answer().add(row.term(variable));
            }
        }
    }
}
