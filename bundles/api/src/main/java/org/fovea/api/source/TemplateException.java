package org.fovea.api.source;

import org.jspecify.annotations.Nullable;

/** A template went wrong while running. It ends one situation, or costs one indication, and the run goes on. */
public final class TemplateException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable SourcePosition position;
    private final String problem;
    private final boolean lacksKnowledge;

    /** For code that does not know its place in the template; a caller adds it with {@link #at}. */
    public TemplateException(String problem) {
        this(null, problem);
    }

    public TemplateException(@Nullable SourcePosition position, String problem) {
        this(position, problem, false);
    }

    private TemplateException(@Nullable SourcePosition position, String problem, boolean lacksKnowledge) {
        super(position == null ? problem : position + ": " + problem);
        this.position = position;
        this.problem = problem;
        this.lacksKnowledge = lacksKnowledge;
    }

    /** For a template that would work with more knowledge. Live, it waits for that instead of being refused. */
    public static TemplateException lackingKnowledge(@Nullable SourcePosition position, String problem) {
        return new TemplateException(position, problem, true);
    }

    public boolean lacksKnowledge() {
        return lacksKnowledge;
    }

    /** Gives a place to whatever a template's code threw, unless it has one. Looks through libraries' wrappers. */
    public static TemplateException at(SourcePosition position, Throwable thrown) {
        Interruption.passOn(thrown);
        Throwable root = thrown;
        while (!(root instanceof TemplateException) && root.getCause() != null) {
            root = root.getCause();
        }
        if (root instanceof TemplateException known) {
            return known.position == null
                    ? new TemplateException(position, known.problem, known.lacksKnowledge)
                    : known;
        }
        String kind = root.getClass().getSimpleName();
        String message = root.getMessage();
        return new TemplateException(position, message == null ? kind : kind + ": " + message);
    }

    public @Nullable SourcePosition position() {
        return position;
    }

    /** The message without its place. */
    public String problem() {
        return problem;
    }
}
