package org.fovea.api.live;

import java.nio.file.Path;
import org.fovea.api.source.Document;

/** Service of the optional learning feature: takes files of models and tables. Failures are as in {@link Deployments}. */
public interface ModelDeployments {
    /** False if that version is there already. */
    boolean putModel(Document file, String who);

    /** Reads a CSV file, or a definition and its source, whose relative paths start in a folder. False if nothing changes. */
    boolean putTable(Document file, Path folder, String who);

    /** Withdraws the versions that came in a file of this name. False if there are none. */
    boolean removeFile(String name, String who);
}
