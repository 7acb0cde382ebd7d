package org.fovea.templates.internal.syntax;

/** The statements of SPTL outside builders: where each belongs, how often, and what it looks like. */
public enum Kind {
    NAME(Section.PREAMBLE, Count.ONE, "name", "\"My Scenario\";"),
    SPARQL_PREFIX(Section.PREAMBLE, Count.OPTIONAL, "sparql prefix", "\"PREFIX site: <urn:site#>\";"),
    DROOLS_PREFIX(Section.PREAMBLE, Count.OPTIONAL, "drools prefix", "\"import java.util.List;\";"),
    PARAMETER(Section.PREAMBLE, Count.ANY, "parameter", "$$limit = 50;"),
    WATCH(Section.PREAMBLE, Count.ANY, "watch", "template \"cloud-tracking\" as clouds;"),
    INDICATION_NODES(Section.INDICATION, Count.ONE, "$$indicationNodes", "from sparql \"?VALUE ...\";"),
    INDICATION_BUILDER(Section.INDICATION, Count.ONE, "IndicationStreamProcessingBuilder", "{ ... }"),
    DUPLICATION_THRESHOLD(Section.INITIALIZATION, Count.ONE, "duplicationThreshold", "60s;"),
    POTENTIAL_LOCKED_AREA(Section.INITIALIZATION, Count.ONE, "potentialLockedArea", "$$indicatedNodes;"),
    POTENTIAL_FOCUS_AREA(Section.INITIALIZATION, Count.ONE, "potentialFocusArea", "$$indicatedNodes;"),
    INITIAL_FRAME(
            Section.INITIALIZATION, Count.ONE, "initialTimeFrame", "startsAt $$indicatedTime withDurationOf 60s;"),
    PARTIAL_LA_COLLISION(Section.INITIALIZATION, Count.OPTIONAL, "partialLACollision", "[MVEL] ... [/MVEL];"),
    FA_COLLISION(Section.INITIALIZATION, Count.OPTIONAL, "FACollision", "[MVEL] ... [/MVEL];"),
    COLLISION_ACTION(Section.INITIALIZATION, Count.ANY, "collisionAction", "preventNew if FA overlap == 100%;"),
    REIDENTIFY(Section.INITIALIZATION, Count.OPTIONAL, "reidentify", "within 1h [MVEL] ... [/MVEL];"),
    LOOK_BACK(Section.PROCESSING, Count.OPTIONAL, "lookBack", "10m;"),
    CONTEXT_INITIALIZATION(Section.PROCESSING, Count.OPTIONAL, "contextInitialization", "[MVEL] ... [/MVEL];"),
    PRE_ITERATION(Section.PROCESSING, Count.OPTIONAL, "preIteration", "[MVEL] ... [/MVEL];"),
    ITERATION_BUILDER(Section.PROCESSING, Count.ONE, "IterationStreamProcessingBuilder", "{ ... }"),
    POST_ITERATION(Section.PROCESSING, Count.OPTIONAL, "postIteration", "[MVEL] ... [/MVEL];"),
    PUBLISH(Section.PROCESSING, Count.ANY, "publish", "result $$lockedArea when [MVEL] true [/MVEL];"),
    TERMINATE(Section.PROCESSING, Count.SOME, "terminate", "if [MVEL] ... [/MVEL] with result FalseSituation;"),
    NEXT_LOCKED_AREA(Section.PROCESSING, Count.ONE, "nextLockedArea", "$$lockedArea;"),
    NEXT_FOCUS_AREA(Section.PROCESSING, Count.ONE, "nextFocusArea", "$$focusArea;"),
    NEXT_FRAME(Section.PROCESSING, Count.ONE, "nextIterationTimeFrame", "startsAt $$endTime withDurationOf 60s;"),
    SPLIT(Section.PROCESSING, Count.ANY, "split", "foreach $$parts as $$part [MVEL] ... [/MVEL];"),
    MERGE_SURVIVOR(Section.PROCESSING, Count.OPTIONAL, "mergeSurvivor", "[MVEL] ... ? CONTEXT_A : CONTEXT_B [/MVEL];"),
    MERGE_FUNCTION(Section.PROCESSING, Count.OPTIONAL, "mergeFunction", "[MVEL] ... [/MVEL];");

    private enum Count {
        ONE,
        OPTIONAL,
        SOME,
        ANY
    }

    private final Section section;
    private final Count count;
    private final String keyword;
    private final String rest;

    Kind(Section section, Count count, String keyword, String rest) {
        this.section = section;
        this.count = count;
        this.keyword = keyword;
        this.rest = rest;
    }

    public Section section() {
        return section;
    }

    public boolean mayStandIn(Section place) {
        return place == section || (this == LOOK_BACK && place == Section.PREAMBLE);
    }

    public boolean isRequired() {
        return count == Count.ONE || count == Count.SOME;
    }

    public boolean repeats() {
        return count == Count.SOME || count == Count.ANY;
    }

    public String keyword() {
        return keyword;
    }

    public String example() {
        return keyword + " " + rest;
    }
}
