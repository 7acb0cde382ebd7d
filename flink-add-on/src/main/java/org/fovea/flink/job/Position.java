package org.fovea.flink.job;

import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.fovea.wire.Wire;

/** The source's one split: the steps from this number on. */
record Position(long step) implements SourceSplit {
    static final Position NONE = new Position(-1);

    @Override
    public String splitId() {
        return "steps";
    }

    static final class Format implements SimpleVersionedSerializer<Position> {
        @Override
        public int getVersion() {
            return Wire.VERSION;
        }

        @Override
        public byte[] serialize(Position position) {
            return Wire.message(out -> out.number(position.step()));
        }

        @Override
        public Position deserialize(int version, byte[] bytes) {
            return new Position(Wire.open(bytes).number());
        }
    }
}
