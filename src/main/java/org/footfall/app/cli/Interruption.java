package org.footfall.app.cli;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * While open, turns Ctrl-C and SIGTERM into a request to stop. A second one ends the program at once. A shutdown hook would
 * not do, since no report can be drawn while the JVM shuts down.
 */
final class Interruption implements AutoCloseable {
    private static final int INTERRUPTED = 130;

    private final AtomicBoolean happened = new AtomicBoolean();
    private final Map<String, Object> earlier = new HashMap<>();

    Interruption() {
        Object handler = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type("SignalHandler")}, (proxy, method, arguments) -> {
                    if (happened.getAndSet(true)) {
                        System.exit(INTERRUPTED);
                    }
                    return null;
                });
        List.of("INT", "TERM").forEach(signal -> earlier.put(signal, handle(signal, handler)));
    }

    /** By reflection, since the compiler warns of every mention of these classes, though the JDK supports them. */
    private static Class<?> type(String name) {
        try {
            return Class.forName("sun.misc." + name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object handle(String signal, Object handler) {
        try {
            Method handle = type("Signal").getMethod("handle", type("Signal"), type("SignalHandler"));
            return handle.invoke(
                    null, type("Signal").getConstructor(String.class).newInstance(signal), handler);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean happened() {
        return happened.get();
    }

    @Override
    public void close() {
        earlier.forEach(Interruption::handle);
    }
}
