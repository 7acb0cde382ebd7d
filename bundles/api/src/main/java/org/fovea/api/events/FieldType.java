package org.fovea.api.events;

/** What a field of a business event is read as. One that does not fit makes a bad row; an empty one is null. */
public enum FieldType {
    TEXT,
    /** A Long. */
    WHOLE,
    /** A Double. */
    NUMBER,
    BOOLEAN,
    /** Spelt like an event's time, and given as a Long of Unix milliseconds. */
    TIME,
    /** As it looks. It may be absent, and gives way to another program's type. */
    ANY
}
