package org.fovea.api.live;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.fovea.api.source.Document;

/** Service of the optional learning feature: takes files of models and tables. Failures are as in {@link Deployments}. */
public interface ModelDeployments {
    /** Adds the version in a model's file. */
    void putModel(Document file, String who);

    /** Reads a CSV file, or a definition and its source, whose relative paths start in a folder. */
    void putTable(Document file, Path folder, String who);

    /** Withdraws the versions that came in a file of this name. False if there are none. */
    boolean removeFile(String name, String who);

    /** Runs {@code fovea model} on this server. Relative paths start in a folder. */
    void command(List<String> words, Path folder, String who, PrintWriter out);
}
