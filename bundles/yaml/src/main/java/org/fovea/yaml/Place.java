package org.fovea.yaml;

import org.fovea.api.source.SourceFile;
import org.fovea.api.source.SourcePosition;

/** Where a value starts, in code points. Lines and columns are worked out only for a message. */
record Place(SourceFile file, int index) {
    static final int NOWHERE = -1;

    SourcePosition position() {
        return index == NOWHERE ? SourcePosition.of(file.name()) : file.positionAt(offset());
    }

    /** The place of one character of a scalar, found by following its text through quotes, indentation and folds. */
    SourcePosition within(String scalar, int character, YamlNode.Style style) {
        if (index == NOWHERE) {
            return position();
        }
        String source = file.text();
        int next = style == YamlNode.Style.BLOCK ? source.indexOf('\n', offset()) + 1 : offset();
        int found = next;
        for (int i = 0; i <= character && i < scalar.length() && found >= 0; i++) {
            if (!Character.isWhitespace(scalar.charAt(i))) {
                found = source.indexOf(scalar.charAt(i), next);
                next = found + 1;
            }
        }
        return found < 0 ? position() : file.positionAt(character >= scalar.length() ? next : found);
    }

    private int offset() {
        String text = file.text();
        return text.offsetByCodePoints(0, Math.min(index, text.codePointCount(0, text.length())));
    }
}
