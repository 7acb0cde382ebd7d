package org.fovea.learning.internal;

import java.util.List;
import java.util.regex.Pattern;
import org.fovea.api.learning.StreamOperator;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramContext;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.source.Document;
import org.fovea.api.source.SavedText;
import org.fovea.api.template.Formulas;
import org.fovea.learning.internal.operator.ComputeOperator;
import org.fovea.learning.internal.operator.ScoreOperator;
import org.fovea.learning.internal.operator.SequenceOperator;
import org.fovea.learning.internal.operator.TopOperator;
import org.fovea.learning.internal.operator.WindowOperator;
import org.fovea.learning.internal.pipeline.PipelineReader;
import org.fovea.learning.internal.recommend.SlopeOneOperator;
import org.fovea.learning.internal.shared.Catalog;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Compiles pipelines. It comes anew when an operator comes or goes, which tells a server to compile them again. */
@Component
public final class PipelineLanguage implements ProgramLanguage {
    private final List<StreamOperator> added;
    private final Formulas formulas;

    @Activate
    public PipelineLanguage(
            @Reference(name = "operators", policyOption = ReferencePolicyOption.GREEDY) List<StreamOperator> added,
            @Reference Formulas formulas) {
        this.added = List.copyOf(added);
        this.formulas = formulas;
    }

    @Override
    public ProgramKind kind() {
        return ProgramKind.PIPELINE;
    }

    @Override
    public boolean recognizes(Document document) {
        return Pattern.compile("(?m)^\\W{0,8}pipeline\"?\\s*:")
                .matcher(SavedText.decode(document.content()))
                .find();
    }

    @Override
    public Program compile(Document document, ProgramContext context) {
        Catalog<StreamOperator> own = Catalog.of(List.of(
                new ComputeOperator(),
                new ScoreOperator(),
                new WindowOperator(),
                new TopOperator(),
                new SequenceOperator(),
                new SlopeOneOperator()));
        return new PipelineReader(own.then(Catalog.of(added)), formulas, context).read(document);
    }
}
