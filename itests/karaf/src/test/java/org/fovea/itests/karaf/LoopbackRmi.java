package org.fovea.itests.karaf;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.rmi.server.RMISocketFactory;

/** Keeps Pax Exam's RMI off the network, which otherwise listens on every interface. Also a Java agent. */
public final class LoopbackRmi extends RMISocketFactory {
    private LoopbackRmi() {}

    public static void premain(String options) throws IOException {
        install();
    }

    static void install() throws IOException {
        if (getSocketFactory() == null) {
            System.setProperty("java.rmi.server.hostname", "127.0.0.1");
            setSocketFactory(new LoopbackRmi());
        }
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), port);
    }

    @Override
    public ServerSocket createServerSocket(int port) throws IOException {
        return new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
    }
}
