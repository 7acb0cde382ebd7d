package org.fovea.eml.internal.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fovea.api.eml.EmlLibrary;
import org.fovea.api.program.Program;
import org.fovea.api.program.ProgramContext;
import org.fovea.api.program.ProgramKind;
import org.fovea.api.program.ProgramLanguage;
import org.fovea.api.source.Document;
import org.fovea.api.source.InputException;
import org.fovea.eml.internal.filter.Extensions;
import org.fovea.eml.internal.observation.ObservationReader;
import org.fovea.eml.internal.service.ServiceProgram;
import org.fovea.eml.internal.xml.Element;
import org.fovea.eml.internal.xml.Envelope;
import org.fovea.eml.internal.xml.XmlReader;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Compiles EML documents, filters, subscriptions and virtual sensors. */
@Component
public final class EmlLanguage implements ProgramLanguage {
    private final List<EmlLibrary> libraries;

    @Activate
    public EmlLanguage(
            @Reference(cardinality = ReferenceCardinality.AT_LEAST_ONE, policyOption = ReferencePolicyOption.GREEDY)
                    List<EmlLibrary> libraries) {
        // The framework hands them over with the highest ranking last.
        List<EmlLibrary> byRanking = new ArrayList<>(libraries);
        Collections.reverse(byRanking);
        this.libraries = List.copyOf(byRanking);
    }

    @Override
    public ProgramKind kind() {
        return ProgramKind.EML;
    }

    /** Leaves observations to {@link ObservationDecoder}. */
    @Override
    public boolean recognizes(Document document) {
        try {
            Element body = Envelope.of(XmlReader.read(document)).body();
            return !ObservationReader.recognises(body);
        } catch (InputException e) {
            return true;
        }
    }

    @Override
    public Program compile(Document document, ProgramContext context) {
        Element root = XmlReader.read(document);
        Extensions extensions = new Extensions(libraries, context.functions());
        if (ServiceProgram.describes(root)) {
            return new ServiceProgram(root, extensions, context.knowledge());
        }
        return new DocumentProgram(root, extensions, context.knowledge(), context.parameters());
    }
}
