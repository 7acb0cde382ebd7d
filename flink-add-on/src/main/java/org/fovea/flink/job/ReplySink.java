package org.fovea.flink.job;

import java.io.IOException;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.fovea.flink.link.Link;
import org.fovea.flink.link.Route;

/** Sends replies at once. It commits nothing, since Fovea drops an answer that it has had and asks for a lost one. */
record ReplySink(Route route) implements Sink<byte[]> {
    @Override
    public SinkWriter<byte[]> createWriter(WriterInitContext context) throws IOException {
        return new Writer(route.open(Route.End.JOB, null));
    }

    private record Writer(Link link) implements SinkWriter<byte[]> {
        @Override
        public void write(byte[] reply, Context context) {
            link.send(reply);
        }

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() {
            link.close();
        }
    }
}
