package org.fovea.templates.internal.syntax;

/** The four parts of a template. */
public enum Section {
    PREAMBLE("the preamble"),
    INDICATION("PossibleSituationIndication"),
    INITIALIZATION("FocusedProcessingInitialization"),
    PROCESSING("FocusedSituationProcessing");

    private final String title;

    Section(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
