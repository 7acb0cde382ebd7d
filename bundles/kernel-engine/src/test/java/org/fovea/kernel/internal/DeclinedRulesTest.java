package org.fovea.kernel.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.fovea.api.engine.UnsupportedRuleException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeclinedRulesTest {
    private final KernelEngine engine = new KernelEngine();

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            not ME() @0 => it uses 'not'
            exists ME() @0 => it uses 'exists'
            ME() @0 or ME() @1 => it uses 'or'
            forall(ME(value > 1) @0) => it uses 'forall'
            eval(true) => it reads no stream
            ME(value > ) @0 => it has a syntax error
            ME() => a pattern does not read from a stream's entry-point
            ME() @7 => a pattern does not read from a stream's entry-point
            String() @0 => it matches String, not MeasurementEvent
            ME() @0 ME() @1 => it joins two patterns that can each match several events
            ME() over window:length(0) @0 => it uses window:length(0)
            ME() over window:length(1000001) @0 => it uses window:length(1000001)
            ME() over window:time(0s) @0 => it uses window:time(0s)
            ME() over window:batch(3) @0 => it uses window:batch(3)
            ME(valeu > 1) @0 => the expression 'valeu > 1' uses 'valeu'
            ME(fields["a"] > 1) @0 => the expression 'fields["a"] > 1' uses 'fields'
            ME(text matches "a.*") @0 => the expression 'text matches "a.*"' has a part that should be true or false
            ME(text == "5") @0 => the expression 'text == "5"' compares two texts that Drools might read as numbers
            ME(value > "5") @0 => the expression 'value > "5"' applies > to something other than two numbers
            ME(timestamp / 7 > 1) @0 => the expression 'timestamp / 7 > 1' applies / to two whole numbers
            ME(value + 2.0 * 3 > 1) @0 => the expression 'value + 2.0 * 3 > 1' applies * to two literals
            ME($v : value * 2) @0 => the expression '$v : value * 2' binds something other than a plain number or text field
            ME(Math.abs(timestamp) > 1) @0 => the expression 'Math.abs(timestamp) > 1' gives Math.abs a remainder, or something other than a double
            Number(this * 2 > 1) from accumulate(ME() @0, count()) => the expression 'this * 2 > 1' calculates with a Number, not with its doubleValue
            ME(2 < 7 + value) @0 => the expression '2 < 7 + value' has a literal on either side of <
            ME(-value - 1 in (1, 2)) @0 => the expression '-value - 1 in (1, 2)' goes on after a minus sign's operand without parentheses
            ME(1 - value * 2 * time in (1, 2)) @0 => the expression '1 - value * 2 * time in (1, 2)' has more than two arithmetic operators without parentheses
            ME(1 - 2 * value in (1, 2)) @0 => the expression '1 - 2 * value in (1, 2)' starts a calculation with two literals or two whole numbers
            $e : ME() @0 Number(doubleValue > $e.value * 2) from accumulate(ME() @1, count()) => the expression 'doubleValue > $e.value * 2' calculates with a property of another pattern's variable
            ME($a : value) @0 ME(!(value > $a || value < 1)) over window:length(1) @1 => the expression '!(value > $a || value < 1)' negates several tests, one of which depends on an earlier condition
            $a : ME() @0 $b : ME() over window:length(1) @0 eval($a == $b) => its Java uses two variables that may stand for the same event
            ME($a : value) @0 accumulate(ME($v : value) @1; $s : sum($v - $a)) => the argument of sum depends on more than its event
            ME($v : value, $v : time) @0 => it binds $v twice
            ME(time : value) @0 => the variable time is named like a field or a type
            accumulate(ME($v : value) @0; $l : collectList($v)) => it uses the accumulate function collectList
            accumulate(ME($t : timestamp) @0; $s : sum($t)) => the argument of sum is not a decimal number
            accumulate(ME() @0; $s : sum()) => sum needs exactly one argument, and a plain binding
            Integer() from accumulate(ME() @0, count()) => it matches an accumulate's result as Integer
            ME($a : value) @0 accumulate(ME(value < $a) @1; $n : count()) => an accumulate's pattern depends on an earlier condition
            ME($t : text) @0 eval($t.isEmpty()) accumulate(ME() @1; $n : count()) => an eval that is more than a comparison stands before a pattern
            ME() @0 eval(CONTEXT.noEarlyFiring(5)) => its code is not plain Java: CONTEXT cannot be resolved
            """)
    void saysWhatItLacksInTheConditions(String when, String reason) {
        assertDeclined("", "when " + when.replace("ME(", "MeasurementEvent(") + " then end", false, reason);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            `` => dialect "mvel" => `` => it has the attribute dialect
            `` => salience 5 => `` => it has the attribute salience
            `` => `` => drools.halt(); => it uses 'drools'
            `` => `` => new Random(); => its code is not plain Java: Random cannot be resolved to a type
            `` => `` => end rule other when then => it is more than one rule
            function int one() { return 1; } => `` => `` => the Drools prefix defines a function
            declare Alarm level : int end => `` => `` => the Drools prefix has a declaration
            global Object other; => `` => `` => the Drools prefix declares a global
            import no.such.Type; => `` => `` => its code is not plain Java: The import no.such.Type cannot be resolved
            """)
    void saysWhatItLacksAroundThem(String prefix, String attributes, String then, String reason) {
        assertDeclined(prefix, attributes + " when MeasurementEvent() @0 then " + then + " end", false, reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "accumulate(MeasurementEvent() @0; $n : count())",
                "MeasurementEvent() @0 MeasurementEvent() over window:length(1) @1"
            })
    void anEndlessRuleNeedsAHorizon(String when) {
        assertDeclined("", "when " + when + " then end", true, "a pattern without a window would keep events forever");
    }

    @Test
    void aHugeExpressionIsDeclined() {
        assertDeclined(
                "",
                "when MeasurementEvent(value" + " + value".repeat(300) + " > 1) @0 then end",
                false,
                "an expression has more than 400 words and signs");
    }

    private void assertDeclined(String prefix, String body, boolean endless, String reason) {
        assertThatThrownBy(() -> engine.compile(Rules.source(prefix, body, endless)))
                .isInstanceOf(UnsupportedRuleException.class)
                .hasMessage(reason);
    }
}
