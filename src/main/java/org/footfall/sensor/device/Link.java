package org.footfall.sensor.device;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.footfall.site.Address;

/** The bytes to and from a device. Reading looks ahead without taking, so a parser can try again one byte further on. */
public final class Link implements Closeable {
    /** No message of any protocol is longer. */
    static final int LONGEST = 1 << 16;

    private static final int CONNECT_MILLIS = 1500;
    private static final int POLL_MILLIS = 100;

    /** Nothing that was waited for came in time. */
    static final class Silence extends IOException {
        private static final long serialVersionUID = 1;

        Silence() {
            super("it is silent");
        }
    }

    private final InputStream in;
    private final OutputStream out;
    private final Closeable owner;
    private final byte[] buffer = new byte[2 * LONGEST];
    private int start;
    private int end;
    private long deadline = System.nanoTime() + TimeUnit.DAYS.toNanos(1);
    private long arrival;
    private long received;

    public Link(InputStream in, OutputStream out, Closeable owner) {
        this.in = in;
        this.out = out;
        this.owner = owner;
    }

    static Link open(Address address) throws IOException {
        return address.serial() ? serial(address) : network(address);
    }

    private static Link network(Address address) throws IOException {
        // A proxy from the JVM's settings would be a host that the rig does not name.
        Socket socket = new Socket(java.net.Proxy.NO_PROXY);
        try {
            socket.connect(new InetSocketAddress(address.place(), address.number()), CONNECT_MILLIS);
            socket.setSoTimeout(POLL_MILLIS);
            socket.setTcpNoDelay(true);
            return new Link(socket.getInputStream(), socket.getOutputStream(), socket);
        } catch (IOException e) {
            socket.close();
            throw e instanceof UnknownHostException ? new IOException("no such host", e) : e;
        }
    }

    private static Link serial(Address address) throws IOException {
        // The library would try a missing path under /dev, which may be another device.
        if (address.place().startsWith("/") && !Files.exists(Path.of(address.place()))) {
            throw new IOException("no such serial port");
        }
        try {
            SerialPort port = SerialPort.getCommPort(address.place());
            port.setBaudRate(address.number());
            port.setComPortTimeouts(
                    SerialPort.TIMEOUT_READ_SEMI_BLOCKING | SerialPort.TIMEOUT_WRITE_BLOCKING,
                    POLL_MILLIS,
                    CONNECT_MILLIS);
            if (!port.openPort()) {
                throw new IOException("cannot open the port; is it in use, or is permission missing? (error "
                        + port.getLastErrorCode() + ")");
            }
            if (address.protocol() != Address.Protocol.RPLIDAR) {
                return new Link(port.getInputStream(), port.getOutputStream(), port::closePort);
            }
            // An A1's motor runs while this line is low.
            port.clearDTR();
            return new Link(port.getInputStream(), port.getOutputStream(), () -> {
                port.setDTR();
                port.closePort();
            });
        } catch (SerialPortInvalidPortException e) {
            throw new IOException("not a serial port", e);
        }
    }

    /** Reading throws {@link Silence} once this many seconds have passed. */
    public void allow(double seconds) {
        deadline = System.nanoTime() + (long) (1e9 * seconds);
    }

    /** The byte that lies some way ahead, which is at most {@link #LONGEST}. */
    public int peek(int ahead) throws IOException {
        while (start + ahead >= end) {
            fill();
        }
        return buffer[start + ahead] & 0xff;
    }

    /** Whether these bytes come next. */
    boolean startsWith(int... bytes) throws IOException {
        for (int k = 0; k < bytes.length; k++) {
            if (peek(k) != bytes[k]) {
                return false;
            }
        }
        return true;
    }

    public byte[] copy(int ahead, int count) throws IOException {
        peek(ahead + count - 1);
        return Arrays.copyOfRange(buffer, start + ahead, start + ahead + count);
    }

    /** Takes bytes that have been looked at. */
    public void skip(int count) {
        start += count;
    }

    private void fill() throws IOException {
        if (System.nanoTime() - deadline > 0) {
            throw new Silence();
        }
        if (end > buffer.length - LONGEST / 2) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            end -= start;
            start = 0;
        }
        try {
            int count = in.read(buffer, end, buffer.length - end);
            if (count < 0) {
                throw new EOFException("it closed the connection");
            }
            end += count;
            received += count;
            arrival = System.nanoTime();
        } catch (InterruptedIOException quiet) {
            if (Thread.currentThread().isInterrupted()) {
                throw quiet;
            }
        }
    }

    /** When the latest bytes came, by {@link System#nanoTime}. */
    long arrival() {
        return arrival;
    }

    /** How many bytes have come in all. */
    long received() {
        return received;
    }

    void send(byte[] bytes) throws IOException {
        out.write(bytes);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        owner.close();
    }
}
