package org.fovea.api.replay;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.template.TemplateOptions;

/**
 * The files and options of a replay.
 *
 * @param servers whose datasets add to the knowledge of the files
 * @param changes later versions of the knowledge; those of one time take effect in this order
 */
public record ReplayRequest(
        List<Path> templates,
        List<Path> knowledge,
        List<KnowledgeServer> servers,
        List<KnowledgeChange> changes,
        List<Path> events,
        Path out,
        ReadOptions readOptions,
        TemplateOptions templateOptions,
        ProcessingSettings settings,
        ReportOptions report) {
    /** With knowledge from files alone. */
    public ReplayRequest(
            List<Path> templates,
            List<Path> knowledge,
            List<Path> events,
            Path out,
            ReadOptions readOptions,
            TemplateOptions templateOptions,
            ProcessingSettings settings) {
        this(
                templates,
                knowledge,
                List.of(),
                List.of(),
                events,
                out,
                readOptions,
                templateOptions,
                settings,
                ReportOptions.DEFAULTS);
    }

    public ReplayRequest withChanges(List<KnowledgeChange> later) {
        return new ReplayRequest(
                templates, knowledge, servers, later, events, out, readOptions, templateOptions, settings, report);
    }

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
