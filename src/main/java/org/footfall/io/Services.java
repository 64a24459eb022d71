package org.footfall.io;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds users' implementations of an interface, with {@link ServiceLoader}. */
public final class Services {
    private static final Map<Path, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    private Services() {}

    /**
     * A new instance of the provider with a full or simple class name.
     *
     * @param jar a jar or a folder of classes, to look in besides the class path
     */
    public static <T> T load(Class<T> type, String name, @Nullable Path jar, Function<String, InputException> fault) {
        return maker(type, name, jar, fault).get();
    }

    /** The same for any number of instances, with one search. */
    public static <T> Supplier<T> maker(
            Class<T> type, String name, @Nullable Path jar, Function<String, InputException> fault) {
        if (jar != null && !Files.exists(jar)) {
            throw fault.apply("no such file: " + jar);
        }
        try {
            List<ServiceLoader.Provider<T>> providers = ServiceLoader.load(
                            type, jar == null ? type.getClassLoader() : LOADERS.computeIfAbsent(jar, Services::loader))
                    .stream()
                    .toList();
            ServiceLoader.Provider<T> found = providers.stream()
                    .filter(provider -> provider.type().getName().equals(name)
                            || provider.type().getSimpleName().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> fault.apply(Text.unknown(
                                    "class",
                                    name,
                                    providers.stream()
                                            .map(provider -> provider.type().getSimpleName())
                                            .toList())
                            + " (a jar lists its own in META-INF/services/" + type.getName() + ")"));
            return () -> instance(found, fault);
        } catch (ServiceConfigurationError | LinkageError e) {
            throw fault.apply("cannot load it: " + e.getMessage());
        }
    }

    private static <T> T instance(ServiceLoader.Provider<T> provider, Function<String, InputException> fault) {
        try {
            return provider.get();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw fault.apply("cannot load it: " + e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()));
        }
    }

    private static ClassLoader loader(Path jar) {
        try {
            return new URLClassLoader(new URL[] {jar.toUri().toURL()}, Services.class.getClassLoader());
        } catch (MalformedURLException e) {
            throw new IllegalStateException(e);
        }
    }
}
