package org.fovea.telco.internal;

/** How much the traffic into an interface rose, in the unit of its measurement. */
public record Surge(String port, double rise) {}
