package org.footfall.sensor.emulator;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.footfall.io.Threads;
import org.footfall.site.Address;

/** A faulty cable between a driver and an emulated device, on loopback. */
final class Relay implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 4, InetAddress.getLoopbackAddress());
    private final Address device;
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();

    /** While set, what the device sends is lost. */
    volatile boolean silent;

    /** While set, connections are refused. */
    volatile boolean unplugged;

    /** By which all that the device sends is late, on connections that are made after it is set. */
    volatile long delayMillis;
    /** What the driver has sent. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    /** {@code fault} may change or hold up what the device sends. */
    Relay(Address device, Consumer<byte[]> fault) throws IOException {
        this.device = device;
        Threads.start("relay", () -> {
            while (!server.isClosed()) {
                try {
                    Socket client = server.accept();
                    if (unplugged) {
                        client.close();
                        continue;
                    }
                    Socket far = new Socket(InetAddress.getLoopbackAddress(), device.number());
                    sockets.addAll(List.of(client, far));
                    pump(client, far, 0, bytes -> requests.add(new String(bytes, StandardCharsets.ISO_8859_1)));
                    pump(far, client, delayMillis, bytes -> {
                        fault.accept(bytes);
                        return !silent;
                    });
                } catch (IOException gone) {
                    cut();
                }
            }
        });
    }

    private static void pump(Socket from, Socket to, long delayMillis, Predicate<byte[]> passes) {
        Threads.start("pump", () -> {
            byte[] buffer = new byte[1 << 16];
            ScheduledExecutorService line = Executors.newSingleThreadScheduledExecutor();
            try (from;
                    to) {
                to.setTcpNoDelay(true);
                for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                    byte[] bytes = Arrays.copyOf(buffer, count);
                    if (passes.test(bytes)) {
                        var unused = line.schedule(
                                () -> {
                                    to.getOutputStream().write(bytes);
                                    return null;
                                },
                                delayMillis,
                                TimeUnit.MILLISECONDS);
                    }
                }
            } catch (IOException gone) {
                return;
            } finally {
                line.shutdown();
            }
        });
    }

    Address address() {
        return new Address(device.protocol(), false, "127.0.0.1", server.getLocalPort());
    }

    void cut() {
        sockets.forEach(IOUtils::closeQuietly);
    }

    @Override
    public void close() throws IOException {
        server.close();
        cut();
    }
}
