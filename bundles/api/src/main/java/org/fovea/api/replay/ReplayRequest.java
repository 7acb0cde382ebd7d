package org.fovea.api.replay;

import java.nio.file.Path;
import java.util.List;
import org.fovea.api.events.ReadOptions;
import org.fovea.api.knowledge.KnowledgeServer;
import org.fovea.api.processing.ProcessingSettings;
import org.fovea.api.template.TemplateOptions;
import org.jspecify.annotations.Nullable;

/**
 * The files and options of a replay.
 *
 * @param servers whose datasets add to the knowledge of the files
 * @param changes later versions of the knowledge; those of one time take effect in this order
 * @param from where the clock starts, and before which events are left out; null for the first event
 * @param until where it ends, and from which events are left out; null for the last event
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
        ReportOptions report,
        List<ProgramFile> programs,
        @Nullable Long from,
        @Nullable Long until) {
    /** With templates alone, over all the events. */
    public ReplayRequest(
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
        this(
                templates,
                knowledge,
                servers,
                changes,
                events,
                out,
                readOptions,
                templateOptions,
                settings,
                report,
                List.of(),
                null,
                null);
    }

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
                templates,
                knowledge,
                servers,
                later,
                events,
                out,
                readOptions,
                templateOptions,
                settings,
                report,
                programs,
                from,
                until);
    }

    public ReplayRequest withPrograms(List<ProgramFile> files) {
        return new ReplayRequest(
                templates,
                knowledge,
                servers,
                changes,
                events,
                out,
                readOptions,
                templateOptions,
                settings,
                report,
                files,
                from,
                until);
    }

    public ReplayRequest between(@Nullable Long start, @Nullable Long end) {
        return new ReplayRequest(
                templates,
                knowledge,
                servers,
                changes,
                events,
                out,
                readOptions,
                templateOptions,
                settings,
                report,
                programs,
                start,
                end);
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
