package org.fovea.api.live;

import java.nio.file.Path;

/** Service: the folder in which a server keeps everything. It is there only while this process holds its lock. */
public interface Home {
    /** The framework property that names the folder. The default is {@code fovea} in Karaf's base folder. */
    String PROPERTY = "fovea.server.home";

    Path path();
}
