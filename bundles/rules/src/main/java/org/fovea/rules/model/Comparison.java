package org.fovea.rules.model;

/** The conditions that are generated from the types of a pattern's outputs. */
public enum Comparison {
    EQUAL("equal", "is"),
    OTHER("other", "is not"),
    ABOVE("above", "is above"),
    AT_LEAST("atLeast", "is at least"),
    BELOW("below", "is below"),
    AT_MOST("atMost", "is at most"),
    CONTAINING("containing", "contains"),
    STARTING_WITH("startingWith", "starts with"),
    ENDING_WITH("endingWith", "ends with");

    private final String word;
    private final String wording;

    Comparison(String word, String wording) {
        this.word = word;
        this.wording = wording;
    }

    /** What follows {@code is:} in a rule's plain form. */
    public String word() {
        return word;
    }

    /** What stands between the output and the value in a sentence. */
    public String wording() {
        return wording;
    }
}
