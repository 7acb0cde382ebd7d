package org.fovea.api.program;

import java.util.Map;
import org.fovea.api.functions.Functions;
import org.fovea.api.knowledge.Knowledge;

/** What a program is compiled against. When any of it changes, it is compiled again and opened on its saved state. */
public interface ProgramContext {
    /** Its file's name without the folder, or the name that it was deployed under. Its lines bear this name. */
    String name();

    /** Values as typed, by name. It passes over those that it lacks. */
    Map<String, String> parameters();

    /** Empty if there is none, and not {@link Knowledge#isKnown} in a check without any. It may be kept. */
    Knowledge knowledge();

    Functions functions();
}
