package org.fovea.report.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.fovea.api.report.Reports;
import org.fovea.api.results.OutputFormat;
import org.fovea.report.internal.sample.Truth;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Draws runs as pages of the front end. */
@Component
public final class HtmlReports implements Reports {
    private final OutputFormat format;

    @Activate
    public HtmlReports(@Reference OutputFormat format) {
        this.format = format;
    }

    @Override
    public Recorder record(Duration history, List<Path> truth) {
        return new RunRecorder(format, history, new Truth(truth), ReportPage.MOST_PACKED_BYTES);
    }
}
