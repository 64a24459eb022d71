package org.footfall.sensor.emulator;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.footfall.io.InputException;
import org.footfall.io.Threads;
import org.footfall.scan.Scan;
import org.footfall.sensor.device.Link;
import org.footfall.site.Address;
import org.footfall.site.ScannerModel;
import org.jspecify.annotations.Nullable;

/** One emulated device: a port on loopback that serves one client at a time. A new client takes over from the last. */
final class Port implements AutoCloseable {
    private static final int MOST_WAITING = 64;
    private static final int SECONDS_FOR_A_CLIENT = 5;

    /** Hundredths of a second for which a client may end its run by itself, before it is cut off. */
    private static final int LINGERING = 100;

    private record Parcel(Scan scan, long due) {}

    private final class Client {
        final Socket socket;
        final EmulatedDevice emulated = EmulatedDevice.of(protocol, model);

        Client(Socket socket) {
            this.socket = socket;
        }

        void serve() {
            try (Link link = new Link(socket.getInputStream(), socket.getOutputStream(), socket)) {
                socket.setTcpNoDelay(true);
                while (!socket.isClosed()) {
                    link.allow(Integer.MAX_VALUE);
                    send(emulated.listen(link));
                }
            } catch (IOException gone) {
                drop();
            }
        }

        synchronized void send(Supplier<byte[]> bytes) {
            try {
                socket.getOutputStream().write(bytes.get());
                wanted = emulated.isWanted();
            } catch (IOException gone) {
                drop();
            }
        }

        void drop() {
            IOUtils.closeQuietly(socket);
        }
    }

    private final Address.Protocol protocol;
    private final ScannerModel model;
    private final double clockStart;
    private final ServerSocket server;
    private final BlockingQueue<Parcel> parcels = new ArrayBlockingQueue<>(MOST_WAITING);
    private final Thread sender;
    private volatile @Nullable Client client;
    private volatile boolean wanted;
    private volatile boolean closing;

    /** Port 0 is any free one. {@code clockStart} is what the device's clock reads at time 0. */
    Port(Address.Protocol protocol, ScannerModel model, int number, double clockStart) {
        this.protocol = protocol;
        this.model = model;
        this.clockStart = clockStart;
        try {
            server = new ServerSocket(number, 4, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        } catch (IOException e) {
            throw new InputException("127.0.0.1:" + number, "cannot serve here: " + e.getMessage());
        }
        Threads.start("emulated port", this::accept);
        sender = Threads.start("emulated device", () -> Threads.await(this::sendParcels));
    }

    Address address() {
        return new Address(protocol, false, "127.0.0.1", server.getLocalPort());
    }

    private void accept() {
        try {
            while (!server.isClosed()) {
                Client next = new Client(server.accept());
                dropClient();
                client = next;
                Threads.start("emulated connection", next::serve);
            }
        } catch (IOException closed) {
            dropClient();
        }
    }

    private void dropClient() {
        Client last = client;
        if (last != null) {
            last.drop();
        }
    }

    /** Whether a client waits for scans. */
    boolean isWanted() {
        Client now = client;
        return wanted && now != null && !now.socket.isClosed();
    }

    /** Sends a scan at a time of {@link System#nanoTime}. A client that stops reading holds this up for a while, and is then dropped. */
    void send(Scan scan, long due) throws InterruptedException {
        while (!parcels.offer(new Parcel(scan, due), SECONDS_FOR_A_CLIENT, TimeUnit.SECONDS)) {
            dropClient();
        }
    }

    private void sendParcels() throws InterruptedException {
        while (!closing || !parcels.isEmpty()) {
            Parcel parcel = parcels.poll(50, TimeUnit.MILLISECONDS);
            if (parcel != null) {
                TimeUnit.NANOSECONDS.sleep(parcel.due - System.nanoTime());
                Client now = client;
                if (now != null && !now.socket.isClosed()) {
                    now.send(() -> now.emulated.encode(parcel.scan, clockStart + parcel.scan.time()));
                }
            }
        }
    }

    /** Sends what is left first. */
    @Override
    public void close() {
        closing = true;
        Threads.await(() -> sender.join(1000L * SECONDS_FOR_A_CLIENT));
        for (int waits = 0; waits < LINGERING && isWanted(); waits++) {
            Threads.await(() -> Thread.sleep(10));
        }
        IOUtils.closeQuietly(server);
        dropClient();
    }
}
