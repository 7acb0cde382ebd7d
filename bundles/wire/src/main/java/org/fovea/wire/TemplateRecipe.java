package org.fovea.wire;

import java.util.Map;
import java.util.TreeMap;
import org.fovea.api.knowledge.Knowledge;
import org.fovea.api.source.SourceFile;
import org.fovea.api.template.ScenarioTemplate;
import org.fovea.api.template.TemplateOptions;
import org.fovea.api.template.TemplateRepository;

/**
 * What a template is compiled with, besides its knowledge, which travels as {@link Knowledge#sources}. Equal recipes
 * give equal bytes, so their hash can name one.
 */
public record TemplateRecipe(SourceFile source, TemplateOptions options) {
    public static TemplateRecipe of(ScenarioTemplate template) {
        return new TemplateRecipe(template.source(), template.options());
    }

    /** Throws an InputException if this process lacks a function library or an engine. */
    public ScenarioTemplate compile(TemplateRepository templates, Knowledge knowledge) {
        return templates.deploy(source, knowledge, options);
    }

    public void write(Encoder out) {
        out.text(source.name());
        out.text(source.text());
        out.list(new TreeMap<>(options.parameters()).entrySet(), parameter -> {
            out.text(parameter.getKey());
            out.text(parameter.getValue());
        });
        out.text(options.engine());
    }

    public static TemplateRecipe read(Decoder in) {
        SourceFile source = new SourceFile(in.text(), in.text());
        Map<String, String> parameters = new TreeMap<>();
        for (int left = in.count(); left > 0; left--) {
            parameters.put(in.text(), in.text());
        }
        return new TemplateRecipe(source, new TemplateOptions(parameters, in.text()));
    }
}
