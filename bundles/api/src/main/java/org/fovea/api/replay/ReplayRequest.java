package org.fovea.api.replay;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.template.TemplateOptions;

/** The files and options of a replay. */
public record ReplayRequest(
        List<Path> templates,
        List<Path> knowledge,
        List<Path> events,
        Path out,
        ReadOptions readOptions,
        TemplateOptions templateOptions,
        ProcessingSettings settings) {
    /** One file of each kind, with default options. */
    public static ReplayRequest of(Path template, Path knowledge, Path events, Path out) {
        return new ReplayRequest(
                List.of(template),
                List.of(knowledge),
                List.of(events),
                out,
                ReadOptions.DEFAULTS,
                TemplateOptions.DEFAULTS,
                ProcessingSettings.DEFAULTS);
    }
}
