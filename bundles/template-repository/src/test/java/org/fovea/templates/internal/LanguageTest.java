package org.fovea.templates.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.model.AreaRegistration;
import org.fovea.api.model.CollisionTuple;
import org.fovea.api.model.TimeFrame;
import org.fovea.api.template.CollisionRule;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.Variables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private static final String LISTING_SPELLING = """
            /* Any letter case and order, and the longer names. */
            DROOLS prefix [DROOLS_TEMPLATE] import java.util.List; [/DROOLS_TEMPLATE];
            SPARQL prefix "
              PREFIX pumps:<urn:test#>
            ";
            Name "Pumps \\"A\\" \uD83C\uDF27";
            lookBack 1m30s;
            PossibleSituationIndication {
              IndicationStreamProcessingBuilder{ };
              $$indicationNodes from sparql "?VALUE a pumps:Pump . FILTER (STR(?VALUE) != \\"urn:test#p3\\")";
            };
            FocusedSituationProcessingInitialization {
              collisionAction preventNew, stopActionExecution if FA overlap = 100% and LA overlap <= 29%;
              initialTimeFrame startsAt [MVEL] $$indicatedTime - 30 [/MVEL] withDurationOf 1.5m ;
              FACollision [MVEL][/MVEL];
              potentialFocusArea $$indicatedNodes; potentialLockedArea $$indicatedNodes; duplicationThreshold 0s;
            };
            FocusedSituationProcessing {
              mergeFunction [MVEL] [/MVEL]
              preIterationProcessing [MVEL] $$a = 1 [/MVEL];
              postIterationProcessing [MVEL] $$b = 2 [/MVEL];
              IterationStreamProcessingBuilder { };
              publish interim result $$a, $$b when [MVEL]true[/MVEL];
              terminate if [MVEL]false[/MVEL] with result $$b keep area registration if [MVEL]true[/MVEL]
              terminate if [MVEL]true[/MVEL] with result FalseSituation
              nextIterationTimeFrame startsAt $$endTime withDurationOf 1h; nextFocusArea $$focusArea; nextLockedArea $$lockedArea;
            }; // no line break follows""";

    @Test
    void theOtherSpellingsMeanTheSame() {
        ScenarioTemplate template = Templates.deploy(LISTING_SPELLING);
        ProcessingContext context =
                new ProcessingContext(template.knowledge(), Map.of(Variables.INDICATED_TIME, 100L), new HashMap<>());

        assertThat(template.name()).isEqualTo("Pumps \"A\" \uD83C\uDF27");
        assertThat(template.indication().indicationNodes().evaluate(context, Area::from))
                .containsExactly("pumps:p1", "pumps:p2", "pumps:p10");
        assertThat(template.initialization().duplicationThreshold()).isZero();
        assertThat(template.initialization().potential().frame(context)).isEqualTo(new TimeFrame(70_000, 160_000));
        assertThat(template.processing().lookBack()).hasSeconds(90);
        assertThat(template.processing().publishRules().get(0).variables()).containsExactly("$$a", "$$b");
        assertThat(template.processing().terminationRules())
                .extracting(
                        rule -> rule.variables() + " " + rule.keepRegistration().holds(context))
                .containsExactly("[$$b] true", "[] false");
    }

    @ParameterizedTest
    @CsvSource({"29, 100, true", "30, 100, false", "29, 99, false"})
    void aCollisionRuleComparesExactShares(int locked, int focus, boolean matches) {
        CollisionRule rule = Templates.deploy(LISTING_SPELLING)
                .initialization()
                .collisionRules()
                .get(0);
        AreaRegistration registration = new AreaRegistration(1, 1, new TimeFrame(0, 1), Area.of(), Area.of());

        assertThat(rule.actions())
                .containsExactly(CollisionRule.Action.PREVENT_NEW, CollisionRule.Action.STOP_ACTION_EXECUTION);
        assertThat(rule.condition().matches(new CollisionTuple(registration, locked, focus), 100))
                .isEqualTo(matches);
    }

    @ParameterizedTest
    @CsvSource({
        "5, , Integer 5",
        "5, 0.5, Double 0.5",
        "-0.5, 2, Double 2.0",
        "5000000000, , Long 5000000000",
        "2m, , Long 120",
        "2m, 250ms, Double 0.25",
        "2m, 45, Long 45",
        "true, FALSE, Boolean false",
        "\"a\", 5, String 5"
    })
    void aSettingIsReadAsItsParametersType(String fallback, String setting, String expected) {
        Object value = withParameter(fallback, setting).parameters().get("$$limit");
        assertThat(value.getClass().getSimpleName() + " " + value).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "5, 5s, a number",
        "5, NaN, a number",
        "5, '0,5', a number",
        "2m, soon, a duration such as 90s or 5m",
        "true, 1, true or false"
    })
    void aSettingOfAnotherTypeIsRefused(String fallback, String setting, String expected) {
        assertThatThrownBy(() -> withParameter(fallback, setting))
                .hasMessageContaining(
                        "--set limit: $$limit must be " + expected + ", not '" + setting + "' [bad-parameter]");
    }

    @Test
    void aParameterStandsForADuration() {
        ScenarioTemplate template = Templates.deploy(
                Templates.with("= 5", "= 2m", "60s", "$$limit", "/*last*/", "lookBack $$limit;"),
                Map.of("limit", "3m"));
        assertThat(template.initialization().duplicationThreshold()).hasMinutes(3);
        assertThat(template.processing().lookBack()).hasMinutes(3);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-8, false",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "windows-1252, false"
    })
    void aFileIsReadAsEditorsSaveIt(String charset, boolean mark, @TempDir Path folder) throws IOException {
        String text = Templates.with("test", "K\u00FChlung \u20AC");
        Path file = Files.writeString(
                folder.resolve("t.sptl"),
                (mark ? "\uFEFF" : "") + text.replace("\n", "\r\n"),
                Charset.forName(charset));
        assertThat(Templates.REPOSITORY.read(file).text()).isEqualTo(text);
    }

    @Test
    void curlyQuotesAndNonBreakingSpacesWork() {
        String bent =
                Templates.VALID.replaceAll("\"([^\"]*)\"", "\u201C$1\u201D").replace(' ', '\u00A0');
        assertThat(Templates.deploy(bent).rules()).hasSize(1);
    }

    @Test
    void whatIsNoTemplateIsRefused(@TempDir Path folder) throws IOException {
        Path binary = Files.write(folder.resolve("t.sptl"), new byte[] {'P', 'K', 3, 4, 0, 0});
        assertThatThrownBy(() -> Templates.REPOSITORY.read(binary)).hasMessageContaining("this is not a text file");
        assertThatThrownBy(() -> Templates.REPOSITORY.read(folder)).hasMessageContaining("this is a folder");
        assertThatThrownBy(() -> Templates.deploy("\u001B[32m")).hasMessageContaining("invisible character U+001B");
        assertThatThrownBy(() -> Templates.deploy(" // nothing\n")).hasMessageContaining("this template is empty");
    }

    private static ScenarioTemplate withParameter(String fallback, String setting) {
        String text = Templates.withoutRule(Templates.with("$$limit = 5", "$$limit = " + fallback));
        return Templates.deploy(text, setting == null ? Map.of() : Map.of("limit", setting));
    }
}
