package org.footfall.app.studio;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinBindException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.footfall.io.InputException;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.report.Report;
import org.footfall.site.Rig;
import org.jspecify.annotations.Nullable;

/** The studio's server. It listens on loopback, and serves one project folder. */
public final class Studio implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int MOST_REQUEST_BYTES = 96 << 20;
    private static final Pattern ASSET = Pattern.compile("(studio|report)/[a-z-]+\\.(js|css|svg)");

    /** A request about one file of the project. */
    record Named(String file) {}

    record Speed(double speed) {}

    private final Project project;
    private final Documents documents;
    private final Checks checks;
    private final Runs runs;
    private final Studies studies;
    private final @Nullable String first;
    private final Javalin server;

    /**
     * Starts it.
     *
     * @param scenario the one to open first
     * @param port 0 for any free one
     */
    public Studio(Path folder, @Nullable Path scenario, int port) {
        project = new Project(folder);
        documents = new Documents(project);
        checks = new Checks(project);
        runs = new Runs(project);
        studies = new Studies(project);
        first = scenario == null
                ? null
                : documents.open(project.real(scenario).toString()).file();
        server = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.maxRequestSize = MOST_REQUEST_BYTES;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.routes.before(OriginGuard::check);
            config.routes.exception(RuntimeException.class, Studio::refuse);
            pages(config.routes);
            editing(config.routes);
            running(config.routes);
            studying(config.routes);
        });
        try {
            server.start(LOOPBACK, port);
        } catch (JavalinBindException e) {
            throw new InputException("--port " + port, "this port is in use or not allowed; choose another");
        }
    }

    public URI address() {
        return URI.create("http://" + LOOPBACK + ":" + server.port() + "/");
    }

    private void pages(RoutesConfig routes) {
        routes.get("/", call -> send(call, "studio/index.html"));
        routes.get("/app/<name>", call -> {
            if (!ASSET.matcher(call.pathParam("name")).matches()) {
                throw new NotFoundResponse();
            }
            send(call, call.pathParam("name"));
        });
        routes.get("/file", call -> {
            Path file = project.file(String.valueOf(call.queryParam("name")));
            String extension = FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
            if (!Files.isRegularFile(file) || !(file.endsWith(Report.FILE) || extension.matches("png|jpe?g"))) {
                throw new NotFoundResponse();
            }
            call.header(OriginGuard.POLICY, OriginGuard.REPORT_POLICY)
                    .contentType(type(extension))
                    .result(Files.newInputStream(file));
        });
    }

    private static void send(Context call, String resource) {
        InputStream content = Studio.class.getResourceAsStream("/org/footfall/" + resource);
        if (content == null) {
            throw new NotFoundResponse();
        }
        call.contentType(type(FilenameUtils.getExtension(resource))).result(content);
    }

    private static String type(String extension) {
        return String.valueOf(ContentType.mimeTypeByExtension(extension));
    }

    private void editing(RoutesConfig routes) {
        routes.get(
                "/api/project",
                call -> answer(
                        call,
                        Json.map("folder", project.root().toString(), "first", first, "models", Rig.BUILT_IN_MODELS)));
        routes.get("/api/scenarios", call -> answer(call, project.scenarios()));
        post(routes, "open", Named.class, named -> {
            Documents.Document document = documents.open(named.file);
            runs.watch(named.file);
            return document;
        });
        post(routes, "read", Named.class, named -> documents.open(named.file));
        post(routes, "save", Documents.Saving.class, saving -> {
            Documents.Document saved = documents.save(saving);
            if (runs.isWaiting()) {
                runs.watch(saved.file());
            }
            return saved;
        });
        post(routes, "import", Imports.Upload.class, new Imports(project, documents)::read);
        post(routes, "check", Draft.class, checks::check);
        post(routes, "coverage", Draft.class, checks::coverage);
        post(routes, "background", Pictures.Upload.class, upload -> Pictures.store(project, upload));
    }

    private void running(RoutesConfig routes) {
        routes.get(
                "/api/run",
                call -> answer(
                        call,
                        runs.state(
                                call.queryParam("id"),
                                NumberUtils.toLong(call.queryParam("tick"), -1),
                                NumberUtils.toInt(call.queryParam("person"), Integer.MIN_VALUE))));
        order(routes, "run/start", Runs.Start.class, runs::simulate);
        order(routes, "run/speed", Speed.class, speed -> runs.setSpeed(speed.speed));
        order(routes, "run/stop", Object.class, any -> runs.stop());
        order(routes, "run/watch", Named.class, named -> runs.watch(named.file));
    }

    private void studying(RoutesConfig routes) {
        order(routes, "compare/start", Studies.Comparing.class, studies::compare);
        order(routes, "optimise/start", Studies.Optimising.class, studies::optimise);
        for (Studies.Study study : Studies.Study.values()) {
            String name = Text.label(study);
            routes.get(
                    "/api/" + name,
                    call -> answer(
                            call,
                            studies.job(study)
                                    .<Object>map(BackgroundJob::status)
                                    .orElse(Map.of())));
            order(
                    routes,
                    name + "/stop",
                    Object.class,
                    any -> studies.job(study).ifPresent(BackgroundJob::stop));
        }
    }

    private static <T> void post(RoutesConfig routes, String name, Class<T> request, Function<T, Object> work) {
        routes.post("/api/" + name, call -> answer(call, work.apply(Json.parse("the request", body(call), request))));
    }

    /** Javalin holds as much as its limit in memory before it refuses more. */
    private static byte[] body(Context call) {
        long length = call.req().getContentLengthLong();
        if (length < 0 || length > MOST_REQUEST_BYTES) {
            throw new InputException(
                    "the request",
                    length < 0
                            ? "it does not state its length"
                            : "larger than the limit of " + (MOST_REQUEST_BYTES >> 20) + " MB");
        }
        return call.bodyAsBytes();
    }

    private static <T> void order(RoutesConfig routes, String name, Class<T> request, Consumer<T> work) {
        post(routes, name, request, body -> {
            work.accept(body);
            return Map.of();
        });
    }

    private static void answer(Context call, Object value) {
        call.contentType(ContentType.JSON).result(Json.compact(value));
    }

    private static void refuse(RuntimeException failure, Context call) {
        call.status(
                failure instanceof Documents.Conflict
                        ? HttpStatus.CONFLICT
                        : failure instanceof InputException
                                ? HttpStatus.BAD_REQUEST
                                : HttpStatus.INTERNAL_SERVER_ERROR);
        answer(call, Map.of("error", explain(failure)));
    }

    /** For the page. A fault of footfall's own also goes to the terminal. */
    static String explain(Throwable failure) {
        if (failure instanceof InputException
                || failure instanceof UncheckedIOException
                || failure instanceof Documents.Conflict) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "Out of memory. Start the studio with more, as in JAVA_OPTS=-Xmx8g ./footfall studio, or java -Xmx8g -jar footfall.jar studio.";
        }
        System.err.print(ExceptionUtils.getStackTrace(failure));
        return "This is a fault in footfall, and not in your plan: " + failure;
    }

    @Override
    public void close() {
        server.stop();
        runs.close();
        studies.close();
    }
}
