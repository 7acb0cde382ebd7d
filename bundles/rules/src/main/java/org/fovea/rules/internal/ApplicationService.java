package org.fovea.rules.internal;

import java.util.List;
import java.util.Map;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.functions.FunctionLibrary;
import org.fovea.api.functions.Functions;
import org.fovea.api.source.Document;
import org.fovea.rules.internal.application.ApplicationReader;
import org.fovea.rules.internal.application.Setting;
import org.fovea.rules.model.Application;
import org.fovea.rules.model.Applications;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Reads applications for an editor, against the functions and entity providers that are installed. */
@Component
public final class ApplicationService implements Applications {
    private final Setting setting;

    @Activate
    public ApplicationService(
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<FunctionLibrary> libraries,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<EntityProvider> providers) {
        setting = new Setting(new Functions(libraries), List.copyOf(providers), null, Map.of());
    }

    @Override
    public Application read(Document document) {
        return ApplicationReader.read(document, setting);
    }
}
