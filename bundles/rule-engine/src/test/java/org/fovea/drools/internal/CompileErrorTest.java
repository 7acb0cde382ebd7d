package org.fovea.drools.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.fovea.drools.internal.Rules.compile;
import static org.fovea.drools.internal.Rules.prefix;

import java.util.List;
import java.util.Random;
import org.fovea.api.engine.RuleSource;
import org.fovea.api.source.InputException;
import org.fovea.api.source.Snippet;
import org.fovea.api.source.SourceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables {@code ~} stands for a line break. */
class CompileErrorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            when~MeasurementEvent(valeu > 5) @0 then end | rule:2:18: MeasurementEvent has no field 'valeu' [unknown-field] did you mean value?
            when~MeasurementEvent($v : power) @0 then end | rule:2:23: MeasurementEvent has no field 'power' [unknown-field] it has fields, node, text, time, timestamp, value
            when~MeasurementEvent(value > $limit) @0 then end | rule:2:26: unknown variable '$limit' [unknown-variable]
            when~MeasurementEvent(value > $$limit) @0 then end | rule:2:26: unknown variable '$$limit' [unknown-variable] a template's variable enters a rule as $${{limit}}
            when~MeasurementEvent(fields["a"]["b"] >= 2) @0 then end | rule:2:1: [...] needs a list or a map, and this value is not known to be one [rule-error] cast it, as in ((java.util.Map) fields["a"]).get("b")
            when~MeasurementEvent(value) @0 then end | rule:2:1: Predicate 'value' must be a Boolean expression [rule-error]
            when~MeasurmentEvent() over window:length(1) @0 then end | rule:2:1: unknown type 'MeasurmentEvent' [unknown-class] did you mean MeasurementEvent?
            when~MeasurementEvent() then end | rule:2:1: this pattern names no stream, so it can never match [no-stream] end it with: from entry-point "$${{node?Measurement}}"
            when accumulate(Double($v : this) @0;~$a : avrage($v)) then end | rule:2:6: unknown accumulate function 'avrage' [unknown-function] did you mean average?
            when accumulate(Double($v : this) @0;~$a : sum()) then end | rule:2:6: sum takes one argument [rule-error] bind a value in the pattern, as in '$v : value', and write sum($v)
            when accumulate(Double($v : this) @0;~$a : max($w)) then end | rule:2:10: unknown variable '$w' [unknown-variable] the rule binds $v, $a
            when accumulate(Double($v : this) @0;~$a : max($v.x)) then end | rule:2:6: the argument of min or max is not a valid expression [rule-error]
            when accumulate(Double($v : this) @0; sum($v)) then~CONTEXT.publish($v); end | rule:2:17: unknown variable '$v' [unknown-variable] it is bound later, or inside a not, exists or accumulate
            when $level : Double() @0~eval($levl > 5) then end | rule:2:6: unknown variable '$levl' [unknown-variable] did you mean $level?
            when $v : Double() @0~eval($v + 5) then end | rule:2:1: Type mismatch: cannot convert from double to Boolean [rule-error]
            when $a : Double() @0~$a : Double() @1 then end | rule:2:1: $a is bound twice [rule-error]
            when $a : Double() @0~Double(this after[5s,x] $a) @1 then end | rule:2:22: 'x' is not a duration [rule-syntax] write it in whole units, such as 90s, 1m30s or 1s500ms
            when~Double() over window:length(0) @0 then end | rule:2:22: a length window holds a whole number of events from 1 to 1000000 [bad-window]
            when~Double() over window:time(0s) @0 then end | rule:2:22: a time window needs a duration of at least 1ms [bad-window] write it in whole units, such as 90s, 1m30s or 1s500ms
            when~Double() over window:tiem(5s) @0 then end | rule:2:22: unknown kind of window 'tiem' [bad-window] use window:time or window:length
            when~Double() over window:time(1.5s) @0 then end | rule:2:30: unexpected 's' [rule-syntax] write a duration in whole units, such as 1s500ms
            when~Double() ovr window:time(5s) @0 then end | rule:2:14: unexpected 'window' [rule-syntax] did you mean over?
            when Double() @0~over window:time(5s) then end | rule:2:6: unexpected 'window' [rule-syntax] the window goes between the pattern and 'from entry-point'
            when~Double(this = 5) @0 then end | rule:2:13: unexpected '=' [rule-syntax] compare with ==
            wen then end | rule:1:1: unexpected 'wen' [rule-syntax] did you mean when?
            when then~CONTEXT.publish("a);~end | rule:2:17: this quote is not closed [rule-syntax]
            when then~int a; | rule:2:7: the rule ends too early [rule-syntax] a rule reads 'when ... then ... end', with all brackets closed
            when then~~// a~  CONTEXT.publish(1)~end | rule:4:3: missing ';' [rule-syntax]
            when $e : MeasurementEvent() @0~then CONTEXT.publish($e.value); end | rule:2:25: Java code cannot read the field 'value' directly [rule-error] write getValue(), or put dialect "mvel" before 'when'
            when then~publish(1); end | rule:2:1: unknown function 'publish' [unknown-function]
            when then~CONTEXT.publish(1, 2); end | rule:2:9: publish cannot be called with (int, int) [rule-error]
            dialect "mvel" when $e : MeasurementEvent() @0 then~x = 1;~CONTEXT.publish($e.valeu); end | rule:3:20: MeasurementEvent has no field 'valeu' [unknown-field] did you mean value?
            dialect "mvel" when then~CONTEXT.publsh(1); end | rule:2:9: CONTEXT has no method 'publsh' [unknown-method] did you mean publish?
            dialect "mvel" when then~x = 1;~  CONTEXT.publish((x);~end | rule:3:3: unbalanced braces ( ... ) [rule-error]
            ~salience ($rank) when then end | rule:2:11: unknown variable '$rank' [unknown-variable]
            dialect "cobol" when then end | rule:1:9: unknown dialect 'cobol' [unknown-dialect] use "java" or "mvel"
            when then end~rule b when then end | rule:2:1: a rule statement holds one rule [rule-syntax] give each rule a rule statement of its own
            """)
    void aMistakeInARuleIsShownAtItsPlace(String body, String expected) {
        assertThat(mistakes("import java.util.BitSet~~", body)).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ~import com.nowhere.Thing | prefix:2:8: unknown type 'com.nowhere.Thing' [unknown-class]
            declare Spike~height : Duble~end | prefix:2:10: unknown type 'Duble' [unknown-class] did you mean Double?
            declare Spike~height : double | prefix:2:16: the prefix ends too early [rule-syntax] look for a missing 'end' or bracket
            function int twice(int x) {~int y = 1;~return z * 2;~} | prefix:3:8: unknown variable 'z' [unknown-variable]
            declare Spike h : int end~function void spike() {} | prefix:2:15: Drools makes a class Spike of this function, but that is the name of a type [name-clash] rename the function
            ~rule a when then end | prefix:2:1: the prefix cannot hold a rule [rule-syntax] give each rule a rule statement of its own
            """)
    void aMistakeInThePrefixIsShownThere(String prefix, String expected) {
        assertThat(mistakes(prefix, "when then end")).containsExactly(expected);
    }

    @Test
    void allMistakesAreShownAtOnce() {
        assertThat(
                        mistakes(
                                "",
                                "when~MeasurementEvent(valeu > 1) @0~MeasurementEvent(nod == 1) @1~then~CONTEXT.publsh(1);~CONTEXT.publish(other);~end"))
                .map(mistake -> mistake.substring(0, mistake.indexOf(' ')))
                .containsExactly("rule:2:18:", "rule:3:18:", "rule:5:9:", "rule:6:17:");
    }

    @Test
    void aMessageNamesThePlaceholderAndNotItsGlobal() {
        String template = "when MeasurementEvent($${{limit}} + 1) from entry-point \"slot0\" then end";
        Snippet written = Snippet.of(new SourceFile("template", template));
        Snippet body = written.rewrite()
                .append(written.slice(0, template.indexOf('$')))
                .append(RuleSource.argument(0))
                .append(written.slice(template.indexOf(" + 1"), template.length()))
                .build();
        RuleSource source = new RuleSource(prefix(""), body, 1, List.of(Double.class), false, Rules.FUNCTIONS);
        assertThatThrownBy(() -> new DroolsEngine().compile(source))
                .hasMessageStartingWith("template:1:6: Predicate '($${{limit}} + 1)' must be a Boolean expression");
    }

    @Test
    void aDamagedRuleIsCompiledOrRefusedInPlainWords() {
        String[] words = """
                when $e : MeasurementEvent ( $v : value > 1 ) over window:length ( 2 ) @0 not Double ( this after [ 0s , 1s ] $e ) @1
                accumulate ( Double ( $w : this ) @1 ; $m : max ( $w ) ; $m > $v ) eval ( $v < 9 )
                then if ( $m > 0 ) { CONTEXT . publish ( "a" + $m ) ; } end""".split("\\s");
        Random random = new Random(1);
        for (int run = 0; run < Integer.getInteger("fovea.seeds", 150); run++) {
            String[] damaged = words.clone();
            damaged[random.nextInt(words.length)] = random.nextBoolean() ? "" : words[random.nextInt(words.length)];
            String body = (run % 2 == 0 ? "" : "dialect \"mvel\" ") + String.join(" ", damaged);
            try {
                assertThat(compile(prefix(""), body, false)).isNotNull();
            } catch (InputException e) {
                assertThat(e.diagnostics())
                        .as(body)
                        .isNotEmpty()
                        .allSatisfy(mistake -> assertThat(mistake.toString())
                                .as(body)
                                .startsWith("rule:1:")
                                .doesNotContain("\n", "FoveaRule", "org.", "java.", "slot", "null"));
            }
        }
    }

    private static List<String> mistakes(String prefix, String body) {
        InputException refusal = catchThrowableOfType(
                InputException.class, () -> compile(prefix(prefix.replace('~', '\n')), body.replace('~', '\n'), false));
        return refusal.diagnostics().stream()
                .map(mistake -> mistake + (mistake.suggestion() == null ? "" : " " + mistake.suggestion()))
                .toList();
    }
}
