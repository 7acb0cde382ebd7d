package org.fovea.api.template;

/** The names of the variables that the runtime sets. Templates may read them but not write them. */
public final class Variables {
    public static final String INDICATION_NODES = "$$indicationNodes";
    public static final String INDICATED_NODES = "$$indicatedNodes";
    public static final String INDICATED_TIME = "$$indicatedTime";
    public static final String COLLISIONS = "$$collisions";
    public static final String POTENTIAL_LA = "$$potentialLA";
    public static final String POTENTIAL_FA = "$$potentialFA";
    public static final String INITIAL_TF = "$$initialTF";
    public static final String FOCUS_AREA = "$$focusArea";
    public static final String LOCKED_AREA = "$$lockedArea";
    public static final String TIME_FRAME = "$$timeFrame";
    public static final String START_TIME = "$$startTime";
    public static final String END_TIME = "$$endTime";
    public static final String INDICATIONS = "$$indications";
    public static final String ITERATION_COUNTER = "$$iterationCounter";
    public static final String SITUATION_NUMBER = "$$situationNumber";

    public static final String LOST_SITUATIONS = "$$lostSituations";
    public static final String SPLIT_CONTEXT = "$$splitContext";

    /** Of a lost situation: the type of its last result. */
    public static final String ENDING = "$$ending";

    /** Of a lost situation: the survivor's number, or 0 if it did not merge. */
    public static final String MERGED_INTO = "$$mergedInto";

    /** Kept in a situation's context, and added to its results: the version of each model that it last used. */
    public static final String MODELS = "$$modelVersions";

    /** In the merge function: the context of the situation that ends, as a read-only map. */
    public static final String CONTEXT_A = "CONTEXT_A";

    /** In the merge function: the survivor's context, as a map. */
    public static final String CONTEXT_B = "CONTEXT_B";

    private Variables() {}
}
