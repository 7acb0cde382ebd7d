package org.fovea.benchmarks.watch;

import java.util.List;

/** The ways of saying a rule in Esper's language that were tried. The last statement selects the hits. */
public enum Formulation {
    FILTER(Rule.THRESHOLD, "select node, time from Reading(value < 30)"),
    WHERE(Rule.THRESHOLD, "select node, time from Reading where value < 30"),
    CONTEXT_PRIOR(Rule.DROP, """
            create context PerNode partition by node from Reading;
            context PerNode select node, time from Reading where prior(1, value) - value > 50"""),
    GROUPED_PREV(
            Rule.DROP, "select node, time from Reading#groupwin(node)#length(2) where prev(1, value) - value > 50"),
    MATCH_RECOGNIZE(Rule.DROP, """
            select * from Reading match_recognize (partition by node measures B.node as node, B.time as time
              after match skip to current row pattern (A B) define B as A.value - B.value > 50)"""),
    UNIQUE_SUBQUERY(Rule.DROP, """
            select node, time from Reading as r
              where (select value from Reading#unique(node) as l where l.node = r.node) - value > 50"""),
    TABLE(Rule.DROP, """
            create table Latest(node int primary key, value double);
            create objectarray schema Hit(node int, time long);
            on Reading r merge Latest l where l.node = r.node
              when matched then insert into Hit select r.node as node, r.time as time where l.value - r.value > 50
                then update set value = r.value
              when not matched then insert select r.node as node, r.value as value;
            select node, time from Hit"""),
    TIMER(Rule.AVERAGE, "select node, time from Reading#time(300 sec) group by node having avg(value) < 30"),
    TIMESTAMPS(
            Rule.AVERAGE,
            "select node, time from Reading#ext_timed(time, 300 sec) group by node having avg(value) < 30"),
    GROUPED_TIMESTAMPS(Rule.AVERAGE, """
            select node, time from Reading#groupwin(node)#ext_timed(time, 300 sec)
              group by node having avg(value) < 30"""),
    CONTEXT_TIMESTAMPS(Rule.AVERAGE, """
            create context PerNode partition by node from Reading;
            context PerNode select node, time from Reading#ext_timed(time, 300 sec) having avg(value) < 30""");

    private final Rule rule;
    private final String statements;

    Formulation(Rule rule, String statements) {
        this.rule = rule;
        this.statements = statements;
    }

    /** Those that came out on top in the suite's {@code esper} rows. Each run takes the faster one. */
    public static List<Formulation> finalists(Rule rule) {
        return switch (rule) {
            case THRESHOLD -> List.of(FILTER, WHERE);
            case DROP -> List.of(GROUPED_PREV, MATCH_RECOGNIZE);
            case AVERAGE -> List.of(TIMER, TIMESTAMPS);
        };
    }

    public Rule rule() {
        return rule;
    }

    String statements() {
        return statements;
    }
}
