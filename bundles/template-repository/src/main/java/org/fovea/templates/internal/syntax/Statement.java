package org.fovea.templates.internal.syntax;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fovea.api.source.Snippet;
import org.fovea.api.template.CollisionRule;

/** A statement outside builders. */
public sealed interface Statement {
    Kind kind();

    /** Its first word. */
    Snippet at();

    /** The variables, queries and code that it evaluates. */
    List<Value> values();

    /** A keyword and one value. */
    record Setting(Kind kind, Snippet at, Value value) implements Statement {
        @Override
        public List<Value> values() {
            return List.of(value);
        }
    }

    /** A read-only variable with a default. */
    record Parameter(Kind kind, Snippet at, Value.Variable variable, Value value) implements Statement {
        @Override
        public List<Value> values() {
            return List.of();
        }
    }

    /** The first or the next time frame. */
    record Frame(Kind kind, Snippet at, Value start, Value duration) implements Statement {
        @Override
        public List<Value> values() {
            return List.of(start, duration);
        }
    }

    /** A stream processing builder. */
    record Builder(Kind kind, Snippet at, List<Operation> operations) implements Statement {
        @Override
        public List<Value> values() {
            return List.of();
        }
    }

    /** A collision rule. */
    record Collision(Kind kind, Snippet at, Set<CollisionRule.Action> actions, List<Overlap> conditions)
            implements Statement {
        @Override
        public List<Value> values() {
            return conditions.stream().map(Overlap::percentage).toList();
        }
    }

    /** One comparison of a collision rule, with the locked area or else the focus area. */
    record Overlap(boolean locked, String comparison, Value percentage) {}

    /** Another template whose results rules can read as a stream. */
    record Watch(Kind kind, Snippet at, boolean ofStream, Value template, Snippet alias) implements Statement {
        @Override
        public List<Value> values() {
            return List.of(template);
        }
    }

    /** How long ended situations are remembered, and the function that recognises one. */
    record Reidentify(Kind kind, Snippet at, Value within, Value function) implements Statement {
        @Override
        public List<Value> values() {
            return List.of(within, function);
        }
    }

    /** A part for each member, made by a function. */
    record Split(Kind kind, Snippet at, Value members, Value.Variable member, Value function) implements Statement {
        @Override
        public List<Value> values() {
            return List.of(members, function);
        }
    }

    /** A rule for interim results. */
    record Publish(Kind kind, Snippet at, List<Value.Variable> variables, Value condition) implements Statement {
        @Override
        public List<Value> values() {
            return Stream.<Value>concat(variables.stream(), Stream.of(condition))
                    .toList();
        }
    }

    /** A termination rule; without variables for a false situation. */
    record Terminate(Kind kind, Snippet at, Value condition, List<Value.Variable> variables, Value keep)
            implements Statement {
        @Override
        public List<Value> values() {
            return Stream.<Value>concat(variables.stream(), Stream.of(condition, keep))
                    .toList();
        }
    }
}
