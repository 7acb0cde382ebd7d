package org.fovea.flink.internal.protocol;

import java.util.List;
import org.fovea.api.functions.ModelChange;
import org.fovea.api.knowledge.KnowledgeSources;
import org.fovea.api.processing.Budgets;
import org.fovea.wire.Decoder;
import org.fovea.wire.PhaseOneFormat;
import org.fovea.wire.SourceFormat;
import org.fovea.wire.TemplateRecipe;
import org.fovea.wire.Wire;

/** All that an operator needs to build the same rules as Fovea's process, and to deal them out in the same way. */
public record JobPlan(
        String template,
        int partitions,
        TemplateRecipe recipe,
        KnowledgeSources knowledge,
        List<ModelChange> models,
        Budgets budgets) {
    public byte[] toBytes() {
        return Wire.message(out -> {
            out.text(template);
            out.number(partitions);
            recipe.write(out);
            SourceFormat.write(out, knowledge);
            ModelsFormat.write(out, models);
            PhaseOneFormat.write(out, budgets);
        });
    }

    public static JobPlan of(byte[] bytes) {
        Decoder in = Wire.open(bytes);
        return new JobPlan(
                in.text(),
                in.count(),
                TemplateRecipe.read(in),
                SourceFormat.knowledge(in),
                ModelsFormat.read(in),
                PhaseOneFormat.budgets(in));
    }
}
