package org.fovea.api.model;

/** What a collision function may ask for one collision. The names are those that templates write. */
public enum CollisionAction {
    AddToExisting,
    NoAction
}
