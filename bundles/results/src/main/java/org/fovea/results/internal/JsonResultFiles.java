package org.fovea.results.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.fovea.api.results.ResultFiles;
import org.fovea.api.source.InputException;
import org.osgi.service.component.annotations.Component;

/** Writes output folders of JSON Lines. */
@Component
public final class JsonResultFiles implements ResultFiles {
    @Override
    public Folder create(Path folder) {
        try {
            return new OutputFolder(folder);
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
    }
}
