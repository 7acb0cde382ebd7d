package org.fovea.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fovea.api.model.Area;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ProcessingContext;
import org.fovea.api.template.RuleInstance;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;
import org.fovea.api.template.Variables;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The promises of a {@link TemplateRepository}. */
public abstract class TemplateRepositoryContract {
    /** One that has an engine for any rule, such as those of {@link StandardParts#engines}. */
    protected abstract TemplateRepository repository();

    @Test
    public void aFileOrADocumentIsReadHoweverItWasSaved(@TempDir Path folder) throws IOException {
        byte[] saved = Pumps.TEMPLATE.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16);

        assertThat(repository()
                        .read(Files.write(folder.resolve("t.sptl"), saved))
                        .text())
                .isEqualTo(Pumps.TEMPLATE);
        assertThat(repository().read(new Document("t.sptl", saved)))
                .isEqualTo(new SourceFile("t.sptl", Pumps.TEMPLATE));
        assertThatThrownBy(() -> repository().read(folder.resolve("absent.sptl")))
                .isInstanceOf(InputException.class);
    }

    @Test
    public void aDeployedTemplateHasItsNameRulesAndTheParametersInForce() {
        ScenarioTemplate template =
                deploy(Pumps.TEMPLATE, new TemplateOptions(Map.of("limit", "70"), TemplateOptions.AUTO));

        assertThat(template.name()).isEqualTo("overload");
        assertThat(template.parameters()).hasToString("{$$limit=70}");
        assertThat(template.rules())
                .map(rule -> rule.phase() + "@" + rule.position().line())
                .containsExactly("1@7", "1@11", "3@30");
    }

    @Test
    public void buildingBindsEachRuleAndCompilesNothing() {
        ScenarioTemplate template = deploy(Pumps.TEMPLATE, TemplateOptions.DEFAULTS);
        Map<String, Object> reserved = new HashMap<>(template.parameters());
        reserved.put(Variables.FOCUS_AREA, Area.of("t:p10", "t:p2"));
        Map<String, @Nullable Object> variables = new HashMap<>();

        List<RuleInstance> rules =
                template.processing().builder().build(new ProcessingContext(template.knowledge(), reserved, variables));

        assertThat(rules)
                .map(rule -> rule.binding().inputs().toString())
                .containsExactly("[t:p2?Load]", "[t:p10?Load]");
        assertThat(template.rules()).allMatch(rule -> rule.compilations() == 1);
        assertThat(variables).isEmpty();
    }

    @Test
    public void allMistakesAreReportedAtOnceWithTheirLines() {
        String faulty =
                Pumps.TEMPLATE.replace("a t:Pump", "a nowhere:Pump").replace("average($load)", "average($lode)");

        assertThat(errors(faulty, TemplateOptions.DEFAULTS))
                .map(error -> error.position().line())
                .containsExactly(4, 13);
    }

    @Test
    public void whatALibraryCouldSupplyHasCodesOfItsOwn() {
        String lacking = Pumps.TEMPLATE.replace("average(", "acme(").replace("new HashSet()", "new Acme()");

        assertThat(errors(lacking, TemplateOptions.DEFAULTS))
                .map(Diagnostic::code)
                .containsExactly("unknown-function", "unknown-class");
    }

    @Test
    public void anEngineThatIsNotThereIsNamed() {
        assertThat(errors(Pumps.TEMPLATE, new TemplateOptions(Map.of(), "steam")))
                .map(Diagnostic::code)
                .containsExactly("unknown-engine");
    }

    @Test
    public void aTemplateCanBeCheckedWithoutKnowledge() {
        ScenarioTemplate template = repository()
                .deploy(
                        new SourceFile("t.sptl", Pumps.TEMPLATE),
                        StandardParts.knowledge().unknown(),
                        TemplateOptions.DEFAULTS);

        assertThat(template.rules()).hasSize(3);
    }

    private ScenarioTemplate deploy(String text, TemplateOptions options) {
        return repository().deploy(new SourceFile("t.sptl", text), Pumps.KNOWLEDGE, options);
    }

    private List<Diagnostic> errors(String text, TemplateOptions options) {
        InputException refusal = catchThrowableOfType(InputException.class, () -> deploy(text, options));
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal.diagnostics().stream().filter(Diagnostic::isError).toList();
    }
}
