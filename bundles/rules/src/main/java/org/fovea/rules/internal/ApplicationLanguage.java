package org.fovea.rules.internal;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.fovea.api.entities.EntityProvider;
import org.fovea.api.program.Input;
import org.fovea.api.program.Operator;
import org.fovea.api.program.Outlet;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramContext;
import org.fovea.api.program.ProgramHost;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.source.Diagnostic;
import org.fovea.api.source.Document;
import org.fovea.api.source.SavedText;
import org.fovea.rules.internal.application.ApplicationReader;
import org.fovea.rules.internal.application.CheckedApplication;
import org.fovea.rules.internal.application.Setting;
import org.fovea.rules.internal.store.RuleStore;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Compiles applications for a run or a server. */
@Component(service = ProgramLanguage.class)
public final class ApplicationLanguage implements ProgramLanguage {
    private static final Pattern OWN_KEY =
            Pattern.compile("(?m)^[ {]{0,4}[\"']?(application|infrastructure|patterns|spaces|rules)[\"']? ?:");

    private final List<EntityProvider> providers;

    @Activate
    public ApplicationLanguage(@Reference(policyOption = ReferencePolicyOption.GREEDY) List<EntityProvider> providers) {
        this.providers = List.copyOf(providers);
    }

    @Override
    public ProgramKind kind() {
        return ProgramKind.APPLICATION;
    }

    @Override
    public boolean recognizes(Document document) {
        return OWN_KEY.matcher(SavedText.decode(document.content())).find();
    }

    @Override
    public Program compile(Document document, ProgramContext context) {
        return new ApplicationProgram(ApplicationReader.read(
                document, new Setting(context.functions(), providers, context.knowledge(), context.parameters())));
    }

    private record ApplicationProgram(CheckedApplication application) implements Program {
        @Override
        public List<Input> inputs() {
            return application.inputs();
        }

        @Override
        public List<Outlet> outlets() {
            return application.outlets();
        }

        @Override
        public Map<String, Object> parameters() {
            return application.resources();
        }

        @Override
        public List<Diagnostic> warnings() {
            return application.warnings();
        }

        @Override
        public Operator open(ProgramHost host, @Nullable Object state) {
            return RuleStore.open(application, host, state);
        }
    }
}
