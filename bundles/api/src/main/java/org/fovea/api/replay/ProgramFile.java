package org.fovea.api.replay;

import java.nio.file.Path;
import org.fovea.api.program.ProgramKind;

/** A program to replay. */
public record ProgramFile(ProgramKind kind, Path file) {}
